apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: expected
webhooks:
  - name: guard.example.com
    namespaceSelector:
      matchExpressions:
        - {key: name, operator: NotIn, values: [kube-system]}
