apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: shop
spec:
  source: {repoURL: "https://git.example.com/shop", path: deployed}
  ignoreDifferences:
    - {group: apps, kind: Deployment, jsonPointers: [/spec/replicas]}
  syncPolicy:
    syncOptions: [RespectIgnoreDifferences=true]
