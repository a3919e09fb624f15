# Both hooks run the `pitfall` that is on PATH: pre-commit cannot install one member of a workspace.
- id: pitfall
  name: pitfall
  description: Check Kubernetes manifests for mistakes that the API server accepts.
  entry: pitfall check --skip-non-manifests
  language: system
  types_or: [yaml, json]
  # One run sees all the files, so that policies can relate their objects.
  require_serial: true

- id: pitfall-fix
  name: pitfall --fix
  description: The same, and quote numbers and booleans where a string belongs.
  entry: pitfall check --skip-non-manifests --fix
  language: system
  types_or: [yaml, json]
  require_serial: true
