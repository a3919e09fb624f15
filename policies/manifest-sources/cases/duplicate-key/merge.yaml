apiVersion: v1
kind: ConfigMap
metadata:
  name: web
  labels: &common {tier: web, track: stable}
data:
  <<: *common
  track: canary
