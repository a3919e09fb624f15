apiVersion: mutations.gatekeeper.sh/v1
kind: Assign
metadata:
  name: image
spec:
  applyTo:
    - {groups: [""], versions: [v1], kinds: [Pod]}
  location: 'spec.containers[name: *].image'
  parameters:
    assign: {value: registry.example.com/app}
---
apiVersion: mutations.gatekeeper.sh/v1
kind: Assign
metadata:
  name: deadline
spec:
  applyTo:
    - {groups: [""], versions: [v1], kinds: [Pod]}
  location: 'spec.activeDeadlineSeconds'
  parameters:
    assign: {value: 3600}
---
apiVersion: mutations.gatekeeper.sh/v1
kind: ModifySet
metadata:
  name: add-toleration
spec:
  applyTo:
    - {groups: [""], versions: [v1], kinds: [Pod]}
  location: 'spec.tolerations'
  parameters:
    values: {fromList: [{key: pool, operator: Exists}]}
---
apiVersion: mutations.gatekeeper.sh/v1
kind: Assign
metadata:
  name: first-toleration
spec:
  applyTo:
    - {groups: [""], versions: [v1], kinds: [Pod]}
  location: 'spec.tolerations'
  parameters:
    pathTests: [{subPath: spec.tolerations, condition: MustNotExist}]
    assign: {value: [{key: pool, operator: Exists}]}
