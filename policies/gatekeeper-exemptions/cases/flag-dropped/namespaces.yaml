apiVersion: v1
kind: Namespace
metadata:
  name: cattle-system
  labels:
    admission.gatekeeper.sh/ignore: "true"
---
apiVersion: v1
kind: Namespace
metadata:
  name: cattle-fleet-system
  labels:
    admission.gatekeeper.sh/ignore: "true"
---
apiVersion: v1
kind: Namespace
metadata:
  name: cattle-dashboards
---
apiVersion: v1
kind: Namespace
metadata:
  name: unlabelled
