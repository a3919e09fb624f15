apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {guarded: "true"}
---
apiVersion: v1
kind: Namespace
metadata:
  name: bank
  labels: {guarded: "true"}
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
