apiVersion: flagger.app/v1beta1
kind: Canary
metadata:
  name: rollout
spec:
  targetRef: {kind: Deployment, name: web}
