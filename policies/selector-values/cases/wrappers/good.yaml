apiVersion: template.openshift.io/v1
kind: Template
metadata:
  name: fleet
objects:
  - apiVersion: hive.openshift.io/v1
    kind: SelectorSyncSet
    metadata:
      name: more-pods
    spec:
      clusterDeploymentSelector:
        matchLabels:
          ${DOMAIN}/channel: ${CHANNEL}
          region: "{{hub .ManagedClusterName hub}}"
          run: $(tt.params.run)
        matchExpressions:
          - {key: tier, operator: "${OPERATOR}", values: ["${TIER}"]}
          - {key: zone, operator: In, values: "${{ZONES}}"}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels:
      $patch: replace
      app: ${APP}
      release: __RELEASE__
