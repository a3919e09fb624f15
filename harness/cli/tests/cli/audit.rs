//! `pitfall audit` and `check --live` without a cluster. `scripts/e2e` runs them with one.

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

/// What the command says when it cannot run.
fn refusal(home: &Path, args: &[&str]) -> String {
    let mut pitfall = Command::new(env!("CARGO_BIN_EXE_pitfall"));
    let output =
        pitfall.args(args).current_dir(home).env_clear().env("HOME", home).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_cluster_that_cannot_be_read_is_never_a_pass() {
    let home = TempDir::new().unwrap();
    let hangs_up = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = format!("http://{}", hangs_up.local_addr().unwrap());
    std::thread::spawn(move || hangs_up.incoming().for_each(drop));
    let kubeconfig = json!({
        "current-context": "down",
        "clusters": [{"name": "down", "cluster": {"server": server}}],
        "contexts": [{"name": "down", "context": {"cluster": "down"}}],
    });
    fs::write(home.path().join("down"), kubeconfig.to_string()).unwrap();
    fs::write(home.path().join("a.yaml"), "{apiVersion: v1, kind: Pod, metadata: {name: a}}")
        .unwrap();

    for (args, cause) in [
        ("audit", "no cluster is configured"),
        ("audit --kubeconfig missing", "cannot use the kubeconfig missing"),
        ("audit --kubeconfig down --kube-context other", "other"),
        ("audit --kubeconfig down", &format!("cannot read the cluster at {server}")),
        ("check a.yaml --live --kubeconfig down", "cannot read the cluster at"),
        ("check a.yaml --kubeconfig down", "only with --live"),
    ] {
        let said = refusal(home.path(), &Vec::from_iter(args.split(' ')));
        assert!(said.contains(cause), "{args}: {said}");
    }
}
