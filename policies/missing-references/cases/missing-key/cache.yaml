apiVersion: v1
kind: ConfigMap
metadata:
  name: cache
data: {redis.conf: maxmemory 64mb, mode: fast, size: small}
binaryData: {logo: AAAA}
