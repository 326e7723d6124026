# `image` is the tag that the README builds. Change it if you push to a registry, then:
# kubectl apply -f deploy/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: teenshark
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app: teenshark }
  template:
    metadata:
      labels: { app: teenshark }
    spec:
      # The links would set TEENSHARK_PORT=tcp://..., after the Service's name.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app: teenshark }
      containers:
        - name: teenshark
          image: teenshark:2.0.0
          ports:
            - { name: http, containerPort: 8080 }
          env:
            # Requests keep coming until every node has heard that the pod is going.
            - { name: TEENSHARK_DRAIN_DELAY, value: "5" }
            - { name: TEENSHARK_SHUTDOWN_TIMEOUT, value: "10" }
          readinessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          resources:
            requests: { cpu: 100m, memory: 64Mi }
            limits: { cpu: "1", memory: 320Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
---
apiVersion: v1
kind: Service
metadata:
  name: teenshark
spec:
  selector: { app: teenshark }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: teenshark
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: teenshark }
---
# The server calls nothing, so it may call nothing.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: teenshark
spec:
  podSelector:
    matchLabels: { app: teenshark }
  policyTypes: [Egress]
