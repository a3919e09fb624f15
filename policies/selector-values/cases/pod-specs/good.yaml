apiVersion: v1
kind: Pod
metadata:
  name: report
spec:
  nodeSelector:
    node-role.kubernetes.io/worker: ""
  tolerations:
    - {key: node.ocs.openshift.io/storage, operator: Equal, value: "true"}
---
apiVersion: projectcalico.org/v3
kind: BGPPeer
metadata:
  name: rack
spec:
  nodeSelector: rack == 'a'
---
apiVersion: longhorn.io/v1beta2
kind: BackingImage
metadata:
  name: base
spec:
  nodeSelector: [ssd, fast]
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: web
spec:
  selector:
    matchControllerRef: true
