apiVersion: hive.openshift.io/v1
kind: SelectorSyncSet
metadata:
  name: web
spec:
  patches:
    - apiVersion: v1
      kind: Namespace
      name: web
      patch: '{"metadata": {"labels": {"tier": "web"}}'
