apiVersion: v1
kind: Secret
metadata:
  name: db
data:
  password: op://shop/db/password
  token: xxxxxx
  key: '******'
