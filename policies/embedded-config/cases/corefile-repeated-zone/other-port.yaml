apiVersion: v1
kind: ConfigMap
metadata:
  name: coredns
  namespace: kube-system
data:
  Corefile: |
    .:53 {
        forward . /etc/resolv.conf
    }
    .:5353 {
        forward . /etc/resolv.conf
    }
    tls://. {
        forward . /etc/resolv.conf
    }
