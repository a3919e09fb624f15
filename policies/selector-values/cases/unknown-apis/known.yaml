apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: main}
spec:
  ruleSelector:
    matchLabels: {team: "shop-*"}
  podMonitorSelector:
    - matchLabels: {team: shop}
