apiVersion: db.example.com/v1
kind: Database
metadata:
  name: stock
spec: {tenant: shop}
