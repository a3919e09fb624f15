apiVersion: apps/v1
kind: Deployment
metadata:
  name: APP
  namespace: TEAM
  labels:
    app.kubernetes.io/name: APP
    app.kubernetes.io/part-of: TEAM
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: APP
  template:
    metadata:
      labels:
        app.kubernetes.io/name: APP
      annotations:
        example.com/scrape-port: "9090"
    spec:
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
        - key: example.com/dedicated
          operator: Equal
          value: TEAM
          effect: NoSchedule
      containers:
        - name: server
          image: registry.example.com/TEAM/APP:1.4.2
          args: [--listen=:8443, --metrics=:9090]
          envFrom:
            - configMapRef:
                name: APP
          ports:
            - name: https
              containerPort: 8443
          readinessProbe:
            httpGet:
              path: /ready
              port: 9090
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
            limits:
              memory: 256Mi
---
apiVersion: v1
kind: Service
metadata:
  name: APP
  namespace: TEAM
spec:
  selector:
    app.kubernetes.io/name: APP
  ports:
    - name: https
      port: 443
      targetPort: 8443
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: APP
  namespace: TEAM
data:
  LOG_LEVEL: info
  UPSTREAM: https://APP.TEAM.example.com
