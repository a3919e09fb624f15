{{- if eq .Values.engine "gatekeeper" -}}
{{- $values := .Values.gatekeeper -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: pitfall
  namespace: {{ quote .Release.Namespace }}
  labels: {{- include "pitfall.labels" . | nindent 4 }}
---
apiVersion: v1
kind: Service
metadata:
  name: pitfall
  namespace: {{ quote .Release.Namespace }}
  labels: {{- include "pitfall.labels" . | nindent 4 }}
spec:
  selector: {{- include "pitfall.selectorLabels" . | nindent 4 }}
  ports:
    - {name: https, port: 443, targetPort: https}
    - {name: metrics, port: 8080, targetPort: health}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: pitfall
  namespace: {{ quote .Release.Namespace }}
  labels: {{- include "pitfall.labels" . | nindent 4 }}
spec:
  # Neither a single replica nor a broken one may hold up a drain.
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "pitfall.selectorLabels" . | nindent 6 }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pitfall
  namespace: {{ quote .Release.Namespace }}
  labels: {{- include "pitfall.labels" . | nindent 4 }}
spec:
  replicas: {{ $values.replicas }}
  selector:
    matchLabels: {{- include "pitfall.selectorLabels" . | nindent 6 }}
  template:
    metadata:
      labels: {{- merge (include "pitfall.labels" . | fromYaml) ($values.podLabels | default dict) | toYaml | nindent 8 }}
      {{- with $values.podAnnotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: pitfall
      {{- range $field := list "priorityClassName" "nodeSelector" "tolerations" "affinity" }}
      {{- with get $values $field }}
      {{ $field }}: {{ toJson . }}
      {{- end }}
      {{- end }}
      {{- with $values.image.pullSecrets }}
      imagePullSecrets:
        {{- range . }}
        - name: {{ quote . }}
        {{- end }}
      {{- end }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "pitfall.selectorLabels" . | nindent 14 }}
      # The image names a numeric user. None is set here, since OpenShift assigns its own.
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: provider
          {{- with and (not $values.image.repository) (include "pitfall.registryWarning" .) }}
          # WARNING: {{ . }}
          {{- end }}
          image: {{ include "pitfall.gatekeeper.image" . | quote }}
          imagePullPolicy: {{ $values.image.pullPolicy }}
          args:
            - serve
            - --modules=/usr/share/pitfall/modules
            - --addr=0.0.0.0:8443
            - --health-addr=0.0.0.0:8080
            - --cert-file=/etc/pitfall/tls/tls.crt
            - --key-file=/etc/pitfall/tls/tls.key
            {{- if $values.tls.clientCaBundle }}
            - --client-ca-file=/etc/pitfall/client-ca/ca.crt
            {{- end }}
            # Within the Provider's timeout, so that the warning names the real cause.
            - --policy-timeout=1.5
            - --workers=4
            - --shutdown-delay=5
          ports:
            - {name: https, containerPort: 8443}
            - {name: health, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /readyz, port: health}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: health}
            failureThreshold: 6
            timeoutSeconds: 3
          resources: {{- $values.resources | default dict | toYaml | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: tls, mountPath: /etc/pitfall/tls, readOnly: true}
            {{- if $values.tls.clientCaBundle }}
            - {name: client-ca, mountPath: /etc/pitfall/client-ca, readOnly: true}
            {{- end }}
      volumes:
        - name: tls
          secret:
            secretName: {{ include "pitfall.gatekeeper.secretName" . | quote }}
        {{- if $values.tls.clientCaBundle }}
        - name: client-ca
          configMap:
            name: pitfall-client-ca
        {{- end }}
{{- end }}
