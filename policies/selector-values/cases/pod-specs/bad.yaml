apiVersion: batch/v1
kind: CronJob
metadata:
  name: report
  labels:
    status: 1
spec:
  jobTemplate:
    spec:
      template:
        metadata:
          annotations:
            prometheus.io/port: 9090
        spec:
          nodeSelector:
            gpu: true
          containers:
            - {name: report, image: registry.example.com/report}
---
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata:
  name: logs
spec:
  nodeSets:
    - podTemplate:
        spec:
          nodeSelector:
            ssd: on
---
apiVersion: mysql.oracle.com/v2
kind: InnoDBCluster
metadata:
  name: orders
spec:
  podLabels:
    backup: false
  podSpec:
    nodeSelector:
      - disk: ssd
