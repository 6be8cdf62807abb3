apiVersion: apps/v1
kind: Deployment
metadata:
  name: fairlead-telemetry
spec:
  template:
    spec:
      containers:
        - name: fairlead
          env:
            - { name: MQTT_TLS_CERT, value: /tls/tls.crt }
            - { name: MQTT_TLS_KEY, value: /tls/tls.key }
          volumeMounts:
            - { name: tls, mountPath: /tls, readOnly: true }
      volumes:
        - name: tls
          secret: { secretName: fairlead-mqtt-tls }
