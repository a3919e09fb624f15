apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  name: v1.reports.example.com
spec:
  group: reports.example.com
  version: v1
  groupPriorityMinimum: 100
  versionPriority: 100
  service: {namespace: reports, name: guard}
  insecureSkipTLSVerify: true
