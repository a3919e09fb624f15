apiVersion: v1
kind: Secret
metadata:
  name: backup-login
stringData: {password: example}
---
apiVersion: db.example.com/v1
kind: Database
metadata:
  name: orders
spec:
  backup: {secretName: backups-login}
