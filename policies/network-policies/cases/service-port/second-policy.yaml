apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: high-ports
  namespace: shop
spec:
  podSelector:
    matchLabels: {app: web}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 8000, endPort: 9000}]
