apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: guard
webhooks:
  - name: guard.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {namespace: guard-system, name: guard}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJNRENCNDZBREFnRUNBaFFjMjlpdkZlRkRpNURaZHMySDdpYkwzNXZpS2pBRkJnTXJaWEF3RFRFTE1Ba0cKQTFVRUF3d0NZMkV3SUJjTk1qWXhNak14TURreE9ESTNXaGdQTWpFeU5qRXlNRGN3T1RFNE1qZGFNQTB4Q3pBSgpCZ05WQkFNTUFtTmhNQ293QlFZREsyVndBeUVBUHMwREsxTUFMQU1mOHJEanNycHk0R2JCK2h1cWRSUjBJK3o2CmFEVTVIbFNqVXpCUk1CMEdBMVVkRGdRV0JCUURzVXM5bUhOWFczbWdTVXZCOXJsS3pmNEJkREFmQmdOVkhTTUUKR0RBV2dCUURzVXM5bUhOWFczbWdTVXZCOXJsS3pmNEJkREFQQmdOVkhSTUJBZjhFQlRBREFRSC9NQVVHQXl0bApjQU5CQU54QWJhZCt1TE5nYU5oeDFwK1BPZGkvWkRhU0t6T3QvRFJqUGtHZ1pkN0o3REVJeDBpckl2SnZrclpoCkRqLys1RXVoaUZVVnMweGhzVkxlSW9uRUNnQT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    rules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
