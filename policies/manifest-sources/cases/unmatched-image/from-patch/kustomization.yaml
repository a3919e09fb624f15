apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [pod.yaml]
patches:
  - target: {kind: Pod}
    patch: |
      - {op: add, path: /spec/containers/-, value: {name: proxy, image: 'proxy:1'}}
images:
  - name: proxy
    newTag: "1.1"
