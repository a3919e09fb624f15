//! Read-only access to a live cluster.
