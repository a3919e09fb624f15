apiVersion: projectcalico.org/v3
kind: NetworkPolicy
metadata:
  name: dns
  namespace: shop
spec:
  egress: [{action: Allow, protocol: UDP, destination: {ports: [53]}}]
