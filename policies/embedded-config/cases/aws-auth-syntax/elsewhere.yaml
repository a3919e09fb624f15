apiVersion: v1
kind: ConfigMap
metadata:
  name: aws-auth
  namespace: backup
data:
  mapRoles: |
    - rolearn: arn:aws:iam::111122223333:role/nodes
      username: system:node:{{EC2PrivateDNSName}}
      groups: [system:bootstrappers, system:nodes]
    - rolearn: arn:aws:iam::111122223333:role/deployer
    username: deployer
    groups: [deployers]
