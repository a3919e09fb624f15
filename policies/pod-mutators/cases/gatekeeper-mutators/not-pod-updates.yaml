apiVersion: mutations.gatekeeper.sh/v1
kind: Assign
metadata:
  name: deployments
spec:
  applyTo:
    - {groups: [apps], versions: [v1], kinds: [Deployment]}
  location: 'spec.template.spec.dnsPolicy'
  parameters:
    assign: {value: None}
---
apiVersion: mutations.gatekeeper.sh/v1
kind: Assign
metadata:
  name: expansion-only
spec:
  applyTo:
    - {groups: [""], versions: [v1], kinds: [Pod]}
  match: {source: Generated}
  location: 'spec.dnsPolicy'
  parameters:
    assign: {value: None}
---
apiVersion: mutations.gatekeeper.sh/v1
kind: Assign
metadata:
  name: other-kinds
spec:
  applyTo:
    - {groups: [""], versions: [v1], kinds: [Pod]}
  match: {kinds: [{apiGroups: ["*"], kinds: [Service]}]}
  location: 'spec.dnsPolicy'
  parameters:
    assign: {value: None}
