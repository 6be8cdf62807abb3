apiVersion: v1
kind: Service
metadata:
  name: fairlead
spec:
  type: LoadBalancer
  selector: { app.kubernetes.io/name: fairlead }
  ports:
    - { name: mqtt, port: 1883, targetPort: 1883 }
