//! Pushes policy modules to an OCI registry.
