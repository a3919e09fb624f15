apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: web
spec:
  project: default
  destination: {name: in-cluster}
  sources:
    - repoURL: https://charts.example.com
      chart: web
      helm:
        values: |
          replicas: 2
            image: web
