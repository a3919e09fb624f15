apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: storefront}
value: 1000
