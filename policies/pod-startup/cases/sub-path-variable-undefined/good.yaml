apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.4.2
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef: {fieldPath: metadata.name}
          volumeMounts:
            - {name: logs, mountPath: /var/log/web, subPathExpr: $(POD_NAME)}
      volumes:
        - {name: logs, emptyDir: {}}
