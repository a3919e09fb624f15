apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: shop
spec:
  pipeline:
    - step: render
      input:
        apiVersion: krm.kcl.dev/v1alpha1
        kind: KCLInput
        spec:
          params:
            matchLabels: {public: true}
            namespaceSelector: [shop]
    - step: label
      input:
        apiVersion: fn.example.com/v1
        kind: Labeller
        defaults:
          metadata:
            labels: {tier: 1}
---
apiVersion: kots.io/v1beta2
kind: HelmChart
metadata:
  name: shop
spec:
  builder:
    metrics:
      matchLabels: {scrape: true}
