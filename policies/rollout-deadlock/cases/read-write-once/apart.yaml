# Anti-affinity makes sure of the second node.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app: web}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
      containers:
        - name: main
          image: registry.example.com/web:1.1
          volumeMounts:
            - {name: data, mountPath: /data}
