apiVersion: v1
kind: ConfigMap
metadata:
  name: coredns
  namespace: kube-system
data:
  Corefile: |
    .:53 {
        view inside {
            expr incidr(client_ip(), '10.0.0.0/8')
        }
        forward . /etc/resolv.conf
    }
    .:53 {
        forward . /etc/resolv.conf
    }
