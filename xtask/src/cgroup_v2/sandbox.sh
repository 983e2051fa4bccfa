# Starts a sandbox of the machine's own, runs a pod on each of its Nodes, and takes it down.
xtask=/var/cache/slurmyard/xtask
# There is no checkout here, so the root stands in for it.
export CARGO_MANIFEST_DIR=/xtask
inside() { $xtask sandbox exec -- "$@"; }
trap 'tail --lines 5 {{state}}/logs/*.log' ERR

$xtask sandbox start
for node in node-1 node-2; do
    {{tools}}/debian/usr/bin/ctr --address {{state}}/$node/containerd.sock --namespace k8s.io \
        images import /var/cache/slurmyard/pause.tar
    inside kubectl create --filename - <<END
apiVersion: v1
kind: Pod
metadata: {name: $node}
spec:
  nodeName: $node
  containers: [{name: pause, image: "{{pause_image}}", resources: {limits: {cpu: 1, memory: 100Mi}}}]
END
done
inside kubectl wait pods --all --for condition=Ready --timeout 5m
test "$(grep --recursive --include memory.max --line-regexp $((100 << 20)) /sys/fs/cgroup/slurmyard-sandbox | wc --lines)" = 2
$xtask sandbox down
echo "{{passed}}"
