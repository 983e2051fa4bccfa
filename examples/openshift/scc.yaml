# What the login pods and workers of a `Baseline` cluster need on OpenShift. `Restricted` needs none of this.
# It is wider than restricted-v2 only where a comment says why. Not run on OpenShift: see docs/guides/platforms.md.
apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata: {name: slurmyard-baseline}
priority: null
# slurmd and sshd run as root, to start jobs and sessions as each user.
runAsUser: {type: RunAsAny}
allowedCapabilities:
  - AUDIT_WRITE
  - CHOWN
  - DAC_OVERRIDE
  - FOWNER
  - FSETID
  - KILL
  - NET_BIND_SERVICE
  - SETGID
  - SETUID
  - SYS_CHROOT
# Otherwise OpenShift gives the pods an fsGroup, and the kubelet hands every home on a shared volume to that group.
fsGroup: {type: RunAsAny}
# A SlurmUser's `sudo` works only if this is true.
allowPrivilegeEscalation: false
requiredDropCapabilities: [ALL]
defaultAddCapabilities: []
seLinuxContext: {type: MustRunAs}
supplementalGroups: {type: RunAsAny}
seccompProfiles: [runtime/default]
volumes: [emptyDir, persistentVolumeClaim, projected, secret]
readOnlyRootFilesystem: false
allowPrivilegedContainer: false
allowHostDirVolumePlugin: false
allowHostIPC: false
allowHostNetwork: false
allowHostPID: false
allowHostPorts: false
