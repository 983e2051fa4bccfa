# Lets a namespace run pods only by way of Slurm's queue, once you have labelled it:
#
#   kubectl label namespace inference slurmyard.dev/queue-only=true
#
# The API server checks this itself, so there is no webhook that could be down. Do not label a
# namespace that has a SlurmCluster, whose own pods do not wait in the queue.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: slurmyard-queue-only}
spec:
  matchConstraints:
    resourceRules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods, pods/status]
  matchConditions:
    # Change this if the operator's release has another namespace or name.
    - name: not-the-operator
      expression: request.userInfo.username != 'system:serviceaccount:slurmyard-system:slurmyard'
  variables:
    - name: gated
      expression: >-
        [object, oldObject].map(pod, pod != null &&
          pod.spec.?schedulingGates.orValue([]).exists(gate, gate.name == 'slurmyard.dev/queue'))
  validations:
    - expression: >-
        oldObject != null ||
          (variables.gated[0] && object.metadata.?labels['slurmyard.dev/queue'].hasValue())
      message: >-
        Pods in this namespace wait in Slurm's queue: give it the label and the scheduling gate
        slurmyard.dev/queue
    - expression: >-
        oldObject == null || (variables.gated[0] == variables.gated[1] &&
          object.metadata.?labels['slurmyard.dev/queue'] ==
            oldObject.metadata.?labels['slurmyard.dev/queue'] &&
          ['slurmyard.dev/job', 'slurmyard.dev/worker'].all(key,
            object.metadata.?annotations[key] == oldObject.metadata.?annotations[key]))
      message: >-
        A pod cannot leave Slurm's queue: its gate, its queue, its job and its worker are the
        operator's to change
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: slurmyard-queue-only}
spec:
  policyName: slurmyard-queue-only
  validationActions: [Deny]
  matchResources:
    namespaceSelector:
      matchLabels: {slurmyard.dev/queue-only: "true"}
