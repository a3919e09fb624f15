apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  template:
    spec:
      $setElementOrder/containers: [{name: web}]
      containers:
        - name: proxy
          $patch: delete
