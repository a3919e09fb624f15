//! Deployment manifests, generated from the policies' declarations.
