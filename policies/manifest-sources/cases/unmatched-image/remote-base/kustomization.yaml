apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [pod.yaml, 'https://git.example.com/base']
images:
  - name: proxy
    newTag: "1.1"
