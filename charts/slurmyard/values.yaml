image:
  # Where `cargo xtask images --registry` pushed to. The operator, the agent in every Slurm pod and the
  # default Slurm image all come from here.
  registry: localhost
  repository: slurmyard-operator
  # Default: the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  # amd64 or arm64, if the images are of only one. The operator and Slurm's pods then keep to such Nodes.
  architecture: ""

# The image of clusters that name none. A cluster keeps the one that it first ran with.
slurmImage:
  repository: slurmyard-slurm
  tag: "24.11"

# The image of managed accounting databases that name none. A cluster keeps this one too.
databaseImage:
  repository: slurmyard-mariadb
  tag: "11.8"

# Given to the operator and to every Slurm pod, as [{name: ...}]. Secrets are not copied: each namespace
# with a cluster needs its own of that name.
imagePullSecrets: []

crds:
  # Install and upgrade the CRDs with this release. They are never uninstalled with it.
  install: true

# The namespaces to serve, which must exist. Empty: all. With a list, the only other right is to read
# Nodes, their heartbeats and StorageClasses.
watchNamespaces: []

# The cluster's DNS domain. Empty: found from the operator's own pod.
clusterDomain: ""

# Taints that announce a Node's removal. Its workers drain at once.
disruptionTaints:
  - karpenter.sh/disrupted
  - karpenter.sh/disruption
  - ToBeDeletedByClusterAutoscaler

# Taints that say that a Node is about to be taken away whatever runs on it, as a spot Node is. Its
# jobs are signalled at once, so that they can save their work, and are requeued.
terminationTaints:
  - aws-node-termination-handler/spot-itn
  - cloud.google.com/impending-node-termination

# The conditions that a SlurmHealthCheck may give to a Node, such as GPUUnhealthy. Only with one listed does the
# operator get a right to write to Nodes, and then only to their status.
nodeConditions: []

nodeHeartbeats:
  # Read the Nodes' Leases in kube-node-lease, to requeue the jobs of a lost Node in seconds. Without this
  # the operator waits until Kubernetes marks the Node not ready, by default after 50 s.
  enabled: true
  # How late a heartbeat may be. A worker counts as lost only if its agent is silent too. Raise this where
  # Nodes drop off the network for some seconds and their jobs should ride it out.
  graceSeconds: 3

slurmPriorityClass:
  # Make a PriorityClass that no other workload preempts, for the pods of each cluster that names none of its own.
  # Without one, Kubernetes ends jobs to make room for any pod of a higher priority. It stays after an uninstall.
  create: true

deletionProtection:
  # Install a ValidatingAdmissionPolicy that refuses to delete a SlurmCluster which is labelled or annotated
  # `slurmyard.dev/protected: "true"`. Its namespace then cannot finish deleting either.
  enabled: false

metrics:
  # Serve Prometheus metrics on port 8080, behind the Service <release>-metrics. Slurm is read only when they are scraped.
  enabled: true
  # These two are for the Prometheus Operator, and each is left out where its CRD is missing. Give them the
  # labels that your Prometheus selects by.
  serviceMonitor:
    enabled: false
    labels: {}
    # Such as 30s. Empty: Prometheus' own.
    interval: ""
  prometheusRule:
    enabled: false
    labels: {}
  # A ConfigMap with the dashboard, labelled `grafana_dashboard: "1"` for Grafana's sidecar.
  dashboard:
    enabled: false
    labels: {}

# One replica leads, and the others stand by.
replicas: 1
# error, warn, info or debug.
logLevel: info
# text or json.
logFormat: text
resources:
  requests: {cpu: 100m, memory: 64Mi}
podLabels: {}
podAnnotations: {}
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""
