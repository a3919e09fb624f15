apiVersion: template.openshift.io/v1
kind: Template
metadata: {name: db}
objects:
  - apiVersion: v1
    kind: Secret
    metadata: {name: db}
    data: {matchLabels: {pin: 482913}}
    stringData: {matchLabels: {pin: 482913}}
