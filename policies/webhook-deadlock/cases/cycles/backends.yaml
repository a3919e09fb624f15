apiVersion: v1
kind: Namespace
metadata:
  name: mesh-system
---
apiVersion: v1
kind: Service
metadata:
  name: mesh
  namespace: mesh-system
spec:
  selector: {app: mesh}
  ports: [{port: 443}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mesh
  namespace: mesh-system
spec:
  selector:
    matchLabels: {app: mesh}
  template:
    metadata:
      labels: {app: mesh}
    spec:
      containers: [{name: server, image: registry.example.com/mesh}]
---
apiVersion: v1
kind: Namespace
metadata:
  name: guard-system
---
apiVersion: v1
kind: Service
metadata:
  name: guard
  namespace: guard-system
spec:
  selector: {app: guard}
  ports: [{port: 443}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: guard
  namespace: guard-system
spec:
  selector:
    matchLabels: {app: guard}
  template:
    metadata:
      labels: {app: guard}
    spec:
      containers: [{name: server, image: registry.example.com/guard}]
---
apiVersion: v1
kind: Namespace
metadata:
  name: vault-system
---
apiVersion: v1
kind: Service
metadata:
  name: vault
  namespace: vault-system
spec:
  selector: {app: vault}
  ports: [{port: 443}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: vault
  namespace: vault-system
spec:
  selector:
    matchLabels: {app: vault}
  template:
    metadata:
      labels: {app: vault}
    spec:
      containers: [{name: server, image: registry.example.com/vault}]
---
apiVersion: v1
kind: Namespace
metadata:
  name: scanner-system
---
apiVersion: v1
kind: Service
metadata:
  name: scanner
  namespace: scanner-system
spec:
  selector: {app: scanner}
  ports: [{port: 443}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scanner
  namespace: scanner-system
spec:
  selector:
    matchLabels: {app: scanner}
  template:
    metadata:
      labels: {app: scanner}
    spec:
      containers: [{name: server, image: registry.example.com/scanner}]
