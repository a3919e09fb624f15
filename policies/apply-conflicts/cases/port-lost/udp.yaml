apiVersion: v1
kind: Service
metadata:
  name: dns
spec:
  selector: {app: dns}
  ports:
    - {name: udp, port: 53, protocol: UDP}
