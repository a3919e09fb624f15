apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [pod.yaml]
images:
  - name: registry.example.com/web
    newTag: "1.1"
  - name: busybox
    newTag: "1.1"
  - name: registry.example.com/web-admin
    newTag: "1.1"
