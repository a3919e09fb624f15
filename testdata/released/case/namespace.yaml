apiVersion: v1
kind: Namespace
metadata:
  name: istio-system
  labels:
    admission.gatekeeper.sh/ignore: "false"
