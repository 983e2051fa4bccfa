apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
authentication:
  x509:
    clientCAFile: "{{state}}/pki/ca.crt"
clusterDomain: "{{domain}}"
clusterDNS: ["{{hub_address}}"]
resolvConf: ""
cgroupDriver: systemd
# It is slow, and has no disks to offer.
registerWithTaints: [{key: emulated, effect: NoSchedule}]
