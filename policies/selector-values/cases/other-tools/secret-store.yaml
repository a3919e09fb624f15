apiVersion: external-secrets.io/v1alpha1
kind: PushSecret
metadata:
  name: web
spec:
  data:
    - match: {secretKey: token, remoteRef: {remoteKey: web}}
      metadata:
        labels: {team: équipe}
