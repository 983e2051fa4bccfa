# A Kubernetes Job that waits in Slurm's queue, and runs in the place of a worker.
apiVersion: slurmyard.dev/v1
kind: SlurmCluster
metadata: {name: lab}
spec: {}
---
apiVersion: slurmyard.dev/v1
kind: SlurmNodeSet
metadata: {name: cpu}
spec: {cluster: lab, replicas: 2}
---
apiVersion: batch/v1
kind: Job
metadata: {name: hello}
spec:
  template:
    metadata:
      labels: {slurmyard.dev/queue: lab}
      annotations: {slurmyard.dev/time-limit: 10m}
    spec:
      schedulingGates: [{name: slurmyard.dev/queue}]
      restartPolicy: Never
      containers:
        - name: hello
          # Any image will do. This one is on the sandbox.
          image: localhost/slurmyard-slurm:24.11
          command: [sh, -c, 'echo "Hello from job $JOB, in the place of $WORKER"; sleep 10']
          env:
            - name: JOB
              valueFrom: {fieldRef: {fieldPath: "metadata.annotations['slurmyard.dev/job']"}}
            - name: WORKER
              valueFrom: {fieldRef: {fieldPath: "metadata.annotations['slurmyard.dev/worker']"}}
