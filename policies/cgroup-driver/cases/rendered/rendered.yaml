apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata:
  name: rendered-worker-0a1b2c
  annotations:
    machineconfiguration.openshift.io/generated-by-controller-version: 0a1b2c
  labels:
    machineconfiguration.openshift.io/role: worker
spec:
  config:
    ignition:
      version: 3.2.0
    storage:
      files:
      - path: /etc/crio/crio.conf.d/50-driver
        contents:
          source: data:,%5Bcrio.runtime%5D%0Acgroup_manager%20%3D%20%22Systemd%22%0A
