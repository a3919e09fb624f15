apiVersion: v1
kind: ConfigMap
metadata:
  name: aws-auth
  namespace: kube-system
data:
  mapUsers: |
    userarn: arn:aws:iam::111122223333:user/ops
    username: ops
