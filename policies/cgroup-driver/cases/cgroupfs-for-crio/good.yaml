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
    storage:
      files:
      - path: /etc/crio/crio.conf.d/50-driver.conf
        contents:
          source: data:,%5Bcrio.runtime%5D%0Acgroup_manager%20%3D%20%22systemd%22%0A
