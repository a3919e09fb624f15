apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels: {example.com/gpu: "true"}
