apiVersion: v1
kind: Namespace
metadata:
  name: guard-system
  labels:
    control-plane: guard
