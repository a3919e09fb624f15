//! What the policies on node configuration share.

pub mod kubeadm;
mod release;

pub use release::{Holds, kubernetes_in_openshift, validate_versions};

/// Whether a value is still to be filled in, by a shell, clusterctl, cloud-init or a chart.
pub fn is_placeholder(text: &str) -> bool {
    text.contains('$') || text.contains("{{") || text.contains("{%")
}

#[cfg(test)]
mod tests {
    #[test]
    fn placeholders_are_told_from_values() {
        for text in ["${DRIVER}", "$DRIVER", "$(params.driver)", "{{ ds.meta_data.driver }}"] {
            assert!(super::is_placeholder(text), "{text}");
        }
        for text in ["", "systemd", "10%", "{}"] {
            assert!(!super::is_placeholder(text), "{text}");
        }
    }
}
