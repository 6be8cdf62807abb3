apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: fairlead-files
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: { storage: 5Gi }
