apiVersion: v1
kind: Secret
metadata:
  name: api
data:
  token: bm90LWEtcmVhbC10b2tlbgo=
