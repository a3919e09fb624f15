apiVersion: mutations.gatekeeper.sh/v1
kind: Assign
metadata:
  name: place-on-pool
spec:
  applyTo:
    - {groups: [""], versions: [v1], kinds: [Pod]}
  location: 'spec.tolerations'
  parameters:
    assign: {value: [{key: pool, operator: Exists}]}
