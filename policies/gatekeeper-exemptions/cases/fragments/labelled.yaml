apiVersion: v1
kind: Namespace
metadata:
  name: logging
  labels:
    admission.gatekeeper.sh/ignore: "true"
