apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata:
  name: 50-cgroups
  labels:
    machineconfiguration.openshift.io/role: worker
spec:
  config:
    ignition:
      version: 3.2.0
    systemd:
      units:
      - name: kubepods.slice
        dropins:
        - name: 10-delegate.conf
          contents: |
            [Slice]
            Delegate=cpu memory
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: workers
  namespace: clusters
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration: {}
      files:
      - path: /etc/systemd/system/batch.slice
        content: |
          [Slice]
          Delegate = true
