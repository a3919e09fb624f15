apiVersion: v1
kind: Secret
metadata:
  name: cache
data:
  url: Y21Wa2FYTTZMeTlqWVdOb1pTNWxlR0Z0Y0d4bExtTnZiVG8yTXpjNUx6QT0=
