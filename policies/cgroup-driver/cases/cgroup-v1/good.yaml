apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata:
  name: 50-cgroups
  labels:
    machineconfiguration.openshift.io/role: worker
spec:
  kernelArguments:
  - systemd.unified_cgroup_hierarchy=1
  config:
    ignition:
      version: 3.2.0
