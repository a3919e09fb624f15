//! Kubernetes objects read from files, with their positions.
