# Makes the machine a Node as the clouds have them: systemd runs its daemons and owns its cgroups.
state={{state}}/{{node}}
PATH=$PATH:{{tools}}/kubernetes/bin

ip address add {{address}}/24 dev eth0
ip link set eth0 up
ip route add {{service_subnet}} dev eth0
{{routes}}
echo 1 > /proc/sys/net/ipv4/ip_forward
mount --mkdir --bind /host/sandbox/volumes {{state}}/volumes
cp --recursive /host/sandbox/{pki,kubeconfigs} {{state}}
cp --recursive /host/sandbox/{{node}} {{state}}

# Stand-ins for two GPUs, with no driver behind them.
mknod --mode 666 /dev/nvidia0 c 195 0
mknod --mode 666 /dev/nvidia1 c 195 1

start() {
    systemd-run --unit "$1" --setenv GOGC=400 --property Restart=always \
        --property StandardOutput="append:/host/sandbox/logs/{{node}}-$1.log" "${@:2}"
}
start runtime --property Type=notify --property Delegate=yes containerd --config $state/containerd.toml
start kubelet kubelet --config $state/kubelet.yaml --kubeconfig {{state}}/kubeconfigs/{{node}}.conf --node-ip {{address}}
start kube-proxy {{kube_proxy}}
exec sleep infinity
