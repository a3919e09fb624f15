# What a cluster has once: system namespaces, Gatekeeper and node pools.
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  labels:
    admission.gatekeeper.sh/ignore: platform
---
apiVersion: v1
kind: Namespace
metadata:
  name: gatekeeper-system
  labels:
    admission.gatekeeper.sh/ignore: platform
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gatekeeper-controller-manager
  namespace: gatekeeper-system
  labels:
    gatekeeper.sh/operation: webhook
    gatekeeper.sh/system: "yes"
spec:
  replicas: 2
  selector:
    matchLabels:
      gatekeeper.sh/operation: webhook
  template:
    metadata:
      labels:
        gatekeeper.sh/operation: webhook
        gatekeeper.sh/system: "yes"
    spec:
      containers:
        - name: manager
          image: registry.example.com/gatekeeper:v3.21.1
          args:
            - --operation=webhook
            - --exempt-namespace=gatekeeper-system
            - --exempt-namespace=kube-system
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: worker
  labels:
    pools.operator.machineconfiguration.openshift.io/worker: ""
spec:
  machineConfigSelector:
    matchLabels:
      machineconfiguration.openshift.io/role: worker
  nodeSelector:
    matchLabels:
      node-role.kubernetes.io/worker: ""
---
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: reserved-memory
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    systemReserved:
      memory: 1500Mi
