apiVersion: example.com/v1
kind: Widget
metadata:
  name: web
  labels:
    public: true
