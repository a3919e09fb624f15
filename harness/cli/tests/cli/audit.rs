//! `pitfall audit` and `check --live` without a cluster. `scripts/e2e` runs them with one.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};

use serde_json::{Value, json};
use tempfile::TempDir;

/// What the command says when it cannot run.
fn refusal(home: &TempDir, line: &str, environment: &[(&str, &str)]) -> String {
    let mut pitfall = Command::new(env!("CARGO_BIN_EXE_pitfall"));
    pitfall.args(line.split(' ')).current_dir(home).env_clear().env("HOME", home.path());
    let output = pitfall.envs(environment.iter().copied()).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// The URL of a server that hangs up on every request, and the first line of each.
fn hanging_up() -> (String, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (url, (sender, lines)) = (format!("http://{}", listener.local_addr().unwrap()), channel());
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let _ = sender.send(BufReader::new(&stream).lines().next().unwrap().unwrap());
        }
    });
    (url, lines)
}

/// A home folder with the kubeconfig `down`.
fn home_with(cluster: Value) -> TempDir {
    let home = TempDir::new().unwrap();
    let kubeconfig = json!({
        "current-context": "down",
        "clusters": [{"name": "down", "cluster": cluster}],
        "contexts": [{"name": "down", "context": {"cluster": "down"}}],
    });
    fs::write(home.path().join("down"), kubeconfig.to_string()).unwrap();
    home
}

#[test]
fn a_cluster_that_cannot_be_read_is_never_a_pass() {
    let (server, _) = hanging_up();
    let home = home_with(json!({"server": server}));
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
        let said = refusal(&home, args, &[]);
        assert!(said.contains(cause), "{args}: {said}");
    }
}

#[test]
fn a_broken_kubeconfig_is_not_taken_for_none() {
    let home = home_with(json!({}));
    fs::write(home.path().join("damaged"), "{").unwrap();
    for (file, args) in
        [("damaged", "audit"), ("down", "audit"), ("down", "audit --kube-context other")]
    {
        let said = refusal(&home, args, &[("KUBECONFIG", file)]);
        assert!(said.starts_with("error: cannot use the kubeconfig: "), "{file}: {said}");
    }
}

#[test]
fn missing_files_among_the_kubeconfigs_are_passed_over() {
    let (server, _) = hanging_up();
    let home = home_with(json!({"server": server}));
    let listed = std::env::join_paths(["missing", "down"]).unwrap().into_string().unwrap();
    let said = refusal(&home, "audit", &[("KUBECONFIG", &listed)]);
    assert!(said.contains(&format!("cannot read the cluster at {server}")), "{said}");
}

#[test]
fn a_proxy_is_used_where_kubectl_would_use_it() {
    let ((server, direct), (proxy, proxied)) = (hanging_up(), hanging_up());
    let audit = |cluster, environment: &[_]| {
        refusal(&home_with(cluster), "audit --kubeconfig down", environment)
    };
    let said = audit(json!({"server": server}), &[("HTTPS_PROXY", &*proxy)]);
    assert!(direct.try_recv().is_ok_and(|line| line.starts_with("GET /apis ")), "{said}");

    let said = audit(json!({"server": server, "proxy-url": proxy}), &[("NO_PROXY", "*")]);
    assert!(proxied.try_recv().is_ok_and(|line| line.starts_with("CONNECT 127.0.0.1:")), "{said}");
}
