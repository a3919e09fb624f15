apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata:
  name: 50-cgroups
  labels:
    machineconfiguration.openshift.io/role: worker
spec:
  config:
    ignition:
      version: 3.2.0
    storage:
      files:
      - path: /etc/kubernetes/kubelet.conf
        contents:
          source: data:text/plain;charset=utf-8;base64,YXBpVmVyc2lvbjoga3ViZWxldC5jb25maWcuazhzLmlvL3YxYmV0YTEKa2luZDogS3ViZWxldENvbmZpZ3VyYXRpb24KY2dyb3VwRHJpdmVyOiBzeXN0ZW1kCg==
      - path: /etc/crio/crio.conf.d/50-driver.conf
        contents:
          compression: gzip
          source: data:;base64,H4sIAAAAAAACA4tOLsrM1ysqzSvJzE2N5UpOL8ovLYjPTcxLTE8tUrBVUIKIpBUrcQEAgA6bCSsAAAA=
