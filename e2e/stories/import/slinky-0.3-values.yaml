slurm:
  extraSlurmConf: {MaxArraySize: 88, SchedulerParameters: [bf_continue, bf_interval=20]}
  prologScripts:
    mark.sh: |
      #!/bin/sh
      exit 0
controller:
  persistence: {storageClass: standard, size: 2Gi}
accounting: {enabled: false}
mariadb: {enabled: false}
login:
  enabled: true
  service: {type: ClusterIP}
  rootSshAuthorizedKeys: [ssh-ed25519 AAAA]
compute:
  image: {repository: registry.example.com/slurmd, tag: "25.05"}
  nodesets:
    - name: cpu
      enabled: true
      replicas: 1
      nodeSelector: {kubernetes.io/os: linux}
      resources: {requests: {cpu: 50m}, limits: {cpu: 2, memory: 500Mi}}
      nodeConfig: {Features: [fast]}
      extraVolumes: [{name: notes, emptyDir: {}}]
      extraVolumeMounts: [{name: notes, mountPath: /notes}]
      volumeClaimTemplates:
        - metadata: {name: scratch}
          spec: {mountPath: /scratch, resources: {requests: {storage: 1Gi}}}
      partition: {enabled: true, config: {MaxTime: 45}}
    - {name: spare, enabled: false}
  partitions:
    - {name: everything, enabled: true, nodesets: [ALL], config: {Default: "YES"}}
