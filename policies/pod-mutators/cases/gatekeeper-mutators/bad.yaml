apiVersion: mutations.gatekeeper.sh/v1
kind: Assign
metadata:
  name: replace-tolerations
spec:
  applyTo:
    - {groups: [""], versions: [v1], kinds: [Pod]}
  location: 'spec.tolerations'
  parameters:
    assign: {value: [{key: pool, operator: Exists}]}
---
apiVersion: mutations.gatekeeper.sh/v1
kind: ModifySet
metadata:
  name: prune-toleration
spec:
  applyTo:
    - {groups: [""], versions: [v1], kinds: [Pod]}
  location: 'spec.tolerations'
  parameters:
    operation: prune
    values: {fromList: [{key: pool, operator: Exists}]}
---
apiVersion: mutations.gatekeeper.sh/v1
kind: ModifySet
metadata:
  name: add-argument
spec:
  applyTo:
    - {groups: [""], versions: [v1], kinds: [Pod]}
  location: 'spec.containers[name: *].args'
  parameters:
    values: {fromList: [--verbose]}
---
apiVersion: mutations.gatekeeper.sh/v1
kind: Assign
metadata:
  name: sidecar
spec:
  applyTo:
    - {groups: [""], versions: [v1], kinds: [Pod], operations: ["*"]}
  location: 'spec.containers[name: proxy]'
  parameters:
    assign: {value: {name: proxy, image: registry.example.com/proxy}}
