apiVersion: v1
kind: ConfigMap
metadata:
  name: coredns
  namespace: kube-system
data:
  Corefile: |
    .:53 {
        bind 192.0.2.1
        forward . /etc/resolv.conf
    }
    .:53 {
        bind 192.0.2.2
        forward . /etc/resolv.conf
    }
