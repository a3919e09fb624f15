//! What the policies on node configuration share.

pub mod kubeadm;
mod release;

pub use release::{Holds, kubernetes_in_openshift, validate_versions};
