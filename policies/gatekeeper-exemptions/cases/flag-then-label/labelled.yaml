apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  labels:
    admission.gatekeeper.sh/ignore: "true"
