apiVersion: v1
kind: Namespace
metadata:
  name: linkerd
  labels:
    admission.gatekeeper.sh/ignore: "true"
