# The controller must pass WebSockets, and bodies of 100 MB.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: fairlead
spec:
  rules:
    - http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: fairlead, port: { name: http } }
