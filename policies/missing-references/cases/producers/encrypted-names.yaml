apiVersion: isindir.github.com/v1alpha3
kind: SopsSecret
metadata:
  name: credentials
spec:
  secretTemplates:
    - name: ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]
