apiVersion: v1
kind: ConfigMap
metadata:
  name: aws-auth
  namespace: kube-system
data:
  mapRoles: |
    - sso:
        permissionSetName: Admin
        accountID: "111122223333"
      username: admin
