apiVersion: v1
kind: Secret
metadata:
  name: db
data:
  password: ENC[AES256_GCM,data:c2FtcGxl,iv:c2FtcGxl,tag:c2FtcGxl,type:str]
sops:
  mac: ENC[AES256_GCM,data:c2FtcGxl,iv:c2FtcGxl,tag:c2FtcGxl,type:str]
  encrypted_regex: ^(data|stringData)$
