apiVersion: v1
kind: ConfigMap
metadata:
  name: coredns
  namespace: kube-system
data:
  Corefile: |
    import /etc/coredns/*.server
    .:53 {
        import /etc/coredns/*.override
        {$EXTRA}
        forward . /etc/resolv.conf
    }
