apiVersion: projectcalico.org/v3
kind: NetworkPolicy
metadata:
  name: dns
  namespace: billing
spec:
  egress: [{action: Allow, protocol: UDP, destination: {ports: [53]}}]
