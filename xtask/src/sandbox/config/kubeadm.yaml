# kubeadm only makes the certificates and kubeconfigs.
apiVersion: kubeadm.k8s.io/v1beta4
kind: InitConfiguration
localAPIEndpoint:
  advertiseAddress: "{{hub_address}}"
nodeRegistration:
  name: sandbox
  # Named so that kubeadm does not look for the machine's own runtime.
  criSocket: unix://{{state}}/node-1/containerd.sock
---
apiVersion: kubeadm.k8s.io/v1beta4
kind: ClusterConfiguration
clusterName: sandbox
kubernetesVersion: v{{kubernetes_version}}
controlPlaneEndpoint: "{{hub_host}}:6443"
certificatesDir: "{{state}}/pki"
encryptionAlgorithm: ECDSA-P256
networking:
  dnsDomain: "{{domain}}"
  serviceSubnet: "{{service_subnet}}"
