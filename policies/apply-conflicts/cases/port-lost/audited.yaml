apiVersion: v1
kind: Service
metadata:
  name: dns
  resourceVersion: "7"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: >-
      {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "dns"}, "spec": {"selector":
      {"app": "dns"}, "ports": [{"name": "tcp", "port": 53}, {"name": "udp", "port": 53,
      "protocol": "UDP"}]}}
spec:
  selector: {app: dns}
  ports:
    - {name: tcp, port: 53}
