apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
containerRuntimeEndpoint: unix://{{state}}/{{node}}/containerd.sock
volumePluginDir: "{{state}}/{{node}}/volume-plugins"
authentication:
  x509:
    clientCAFile: "{{state}}/pki/ca.crt"

clusterDomain: "{{domain}}"
clusterDNS: ["{{hub_address}}"]
resolvConf: "{{state}}/{{node}}/resolv.conf"

maxPods: 200
kubeAPIQPS: 200
kubeAPIBurst: 400
serializeImagePulls: false

# The machine is not ours to manage, and root may lack CAP_SYS_RESOURCE.
cgroupDriver: cgroupfs
cgroupsPerQOS: false
enforceNodeAllocatable: []
failSwapOn: false
oomScoreAdj: 0
featureGates:
  # Without cgroups for pods, the kubelet crashes when it thinks that a pod needs resizing.
  InPlacePodVerticalScaling: false
  KubeletInUserNamespace: true

# An image that is collected cannot be pulled again, and the disk is shared with everything else.
imageGCHighThresholdPercent: 100
evictionHard:
  nodefs.available: 0%
  nodefs.inodesFree: 0%
  imagefs.available: 0%
