## A Slurm cluster that runs as it is: `kubectl apply -f` this file, then `slurmyard status --watch`.
## To switch an option on, take the "# " from its lines. `kubectl explain slurmcluster.spec` describes every field.
apiVersion: slurmyard.dev/v1
kind: SlurmCluster
metadata: {name: $CLUSTER$NAMESPACE}
spec:
  ## Baseline runs each user's jobs under their own UID. Restricted fits Pod Security `restricted` and OpenShift,
  ## and has one user. Privileged confines each job in a cgroup. This cannot be changed later.
  security: Baseline

  ## Homes that login pods and workers share, on the claim `home` below. Without it, a job sees none of its user's files.
  # volumes: [{path: /home, claim: home}]

  ## One /usr, /etc, /opt and /var for them too, so that a package installed on one is there on all.
  # sharedRoot: {claim: root}

  ## SSH from outside. `slurmyard ssh` needs no load balancer.
  # login: {replicas: 2, service: {type: LoadBalancer}}

  ## The history of jobs, fair share and limits, in a MariaDB that Slurmyard runs.
  # accounting: {}

  ## By default each node set has a partition, and `all` spans them.
  # partitions:
  #   batch: {nodeSets: [cpu], default: true, settings: {MaxTime: "2-00:00:00"}}

  ## Lines of slurm.conf. They are vetted, and apply with no restart.
  # settings: {MaxArraySize: 10000}

  ## Admit to the pods only what Slurm needs.
  # networkPolicies: {}
---
## Like workers, which Slurm knows as cpu-0, cpu-1 and so on. Add a node set for each kind of machine.
apiVersion: slurmyard.dev/v1
kind: SlurmNodeSet
metadata: {name: cpu$NAMESPACE}
spec:
  cluster: $CLUSTER
  ## Scale or change it at any time: a worker goes only when its jobs have ended.
  replicas: 2

  ## What Slurm may schedule on each. By default: one CPU, and the Node's memory.
  # resources: {limits: {cpu: 8, memory: 32Gi}}

  ## For `sbatch --constraint`.
  # features: [avx512]

  ## Where they run.
  # podTemplate: {spec: {nodeSelector: {kubernetes.io/arch: amd64}}}

## For `volumes`. Its StorageClass must offer ReadWriteMany, as NFS and CephFS do.
# ---
# apiVersion: v1
# kind: PersistentVolumeClaim
# metadata: {name: home$NAMESPACE}
# spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 100Gi}}}

## A person who can log in. `slurmyard user add NAME --key FILE` makes one too.
# ---
# apiVersion: slurmyard.dev/v1
# kind: SlurmUser
# metadata: {name: ada$NAMESPACE}
# spec:
#   cluster: $CLUSTER
#   uid: 2001
#   sshKeys: []  ## each a line of ~/.ssh/id_ed25519.pub

## With `accounting`: a place in the fair-share tree.
# ---
# apiVersion: slurmyard.dev/v1
# kind: SlurmAccount
# metadata: {name: physics$NAMESPACE}
# spec:
#   cluster: $CLUSTER
#   members: {users: [ada]}
#   limits: {grpTRES: {cpu: 64}}
