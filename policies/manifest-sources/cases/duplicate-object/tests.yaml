apiVersion: chainsaw.kyverno.io/v1alpha1
kind: Test
metadata:
  name: binding
spec:
  description: allowed
---
apiVersion: chainsaw.kyverno.io/v1alpha1
kind: Test
metadata:
  name: binding
spec:
  description: refused
