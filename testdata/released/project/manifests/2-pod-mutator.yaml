# This mutator also runs when a pod is updated. For a pod older than the mutator, a plain
# `kubectl label pod` then changes the tolerations too, and the API server refuses it.
apiVersion: mutations.gatekeeper.sh/v1
kind: Assign
metadata:
  name: tolerate-spot-nodes
spec:
  applyTo:
    - groups: [""]
      versions: [v1]
      kinds: [Pod]
  location: spec.tolerations
  parameters:
    assign:
      value:
        - key: example.com/spot
          operator: Exists
          effect: NoSchedule
