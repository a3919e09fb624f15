apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [pod.yaml]
images:
  - name: legacy/web
    newTag: "1.1"
  - name: busybox
    newTag: "1.1"
  - name: registry.example.com/wbe
    newTag: "1.1"
