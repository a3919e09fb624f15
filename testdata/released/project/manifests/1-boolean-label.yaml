# YAML reads an unquoted `true` as a boolean. The cluster stores it, and the operator can then list
# no KubeletConfig at all. `pitfall check --fix` puts the quotes in.
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: reserve-memory
spec:
  machineConfigPoolSelector:
    matchLabels:
      example.com/reserved: true
  kubeletConfig:
    systemReserved:
      memory: 2Gi
