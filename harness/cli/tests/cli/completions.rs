use std::path::Path;

use crate::guest::pitfall_in;

#[test]
fn completions_know_the_flags_and_the_policies() {
    for shell in ["bash", "zsh", "fish"] {
        let script = pitfall_in(Path::new("."), &format!("completions {shell}"), "").stdout;
        assert!(
            script.contains("skip-non-manifests") && script.contains("cgroup-driver"),
            "{shell}"
        );
    }
}
