apiVersion: v1
kind: ConfigMap
metadata:
  name: one
data: {mode: fast}
apiVersion: v1
kind: ConfigMap
metadata:
  name: two
data: {mode: slow}
