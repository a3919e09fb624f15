apiVersion: example.com/v1
kind: Backup
metadata: {name: nightly}
spec:
  selector:
    matchLabels:
      "source:app": web
      machine: vms/fedora
      tier: [gold, silver]
    matchExpressions:
      - {key: zone, operator: notin, values: [a]}
      - {key: zone, operator: In, values: []}
  snapshot:
    metadata:
      labels: {taken: "%Y/%m"}
