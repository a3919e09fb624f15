apiVersion: example.org/v1
kind: Widget
metadata:
  name: front
spec:
  replicas: "3"
---
apiVersion: example.com/v2
kind: Widget
metadata:
  name: front
spec:
  replicas: "3"
---
apiVersion: example.com/v1
kind: Gadget
metadata:
  name: front
spec:
  replicas: "3"
