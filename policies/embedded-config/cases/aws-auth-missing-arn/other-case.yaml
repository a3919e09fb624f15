apiVersion: v1
kind: ConfigMap
metadata:
  name: aws-auth
  namespace: kube-system
data:
  mapRoles: |
    - roleARN: arn:aws:iam::111122223333:role/deployer
      username: deployer
      groups: [deployers]
