apiVersion: v1
kind: Secret
metadata:
  name: clusters
stringData:
  K8S_CA_DATA: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCg==
