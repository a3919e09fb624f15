apiVersion: apps/v1
kind: Deployment
metadata:
  name: proxy
  annotations:
    operator.1password.io/item-path: vaults/shop/items/web
    operator.1password.io/item-name: web-tls
spec:
  selector: {matchLabels: {app: proxy}}
  template:
    metadata: {labels: {app: proxy}}
    spec:
      containers:
        - {name: proxy, image: registry.example.com/proxy:1.0}
