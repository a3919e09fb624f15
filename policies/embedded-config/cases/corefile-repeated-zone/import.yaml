apiVersion: v1
kind: ConfigMap
metadata:
  name: coredns
  namespace: kube-system
data:
  Corefile: |
    .:53 {
        import inside
        forward . /etc/resolv.conf
    }
    .:53 {
        forward . /etc/resolv.conf
    }
