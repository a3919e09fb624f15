//! The two servers that can run the modules, driven alike.

use std::net::SocketAddr;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};

use crate::process::{Daemon, Work, free_addr, http_get};
use crate::webhooks::Naming;
use crate::{Suite, pki, webhooks};

#[derive(Clone, Copy, PartialEq)]
pub enum Engine {
    Pitfall,
    PolicyServer,
}

pub struct Server {
    pub addr: SocketAddr,
    pub health_addr: SocketAddr,
    pub daemon: Daemon,
}

/// Starts a server for the ClusterAdmissionPolicies, with no more rights than our RBAC grants.
pub fn start(suite: &Suite, engine: Engine, naming: Naming, policies: &[Value]) -> Result<Server> {
    let mut entries = Map::new();
    for policy in policies {
        let uri = policy["spec"]["module"].as_str().context("a policy has no module")?;
        let module = match engine {
            Engine::Pitfall => format!("file://{}", suite.registry.pull(uri)?.display()),
            Engine::PolicyServer => uri.into(),
        };
        entries.insert(naming.id(policy), webhooks::server_entry(policy, &module));
    }
    suite.work.write("policies.yml", json!(entries).to_string())?;
    let name = policies.first().and_then(|policy| policy["spec"]["policyServer"].as_str());
    let server = suite.cluster.get(&format!("policyserver {}", name.context("no policy")?))?;
    let account = server["spec"]["serviceAccountName"].as_str().context("it has no account")?;
    let kubeconfig = suite.cluster.kubeconfig_of("kubewarden", account)?;
    match engine {
        Engine::Pitfall => pitfall(suite, free_addr()?, "--policies policies.yml", &kubeconfig),
        Engine::PolicyServer => policy_server(suite, &kubeconfig),
    }
}

pub fn pitfall(suite: &Suite, addr: SocketAddr, flags: &str, kubeconfig: &Path) -> Result<Server> {
    let health = free_addr()?;
    let (cert, key) = (pki::CERT, pki::KEY);
    let words = format!(
        "serve {flags} --addr {addr} --health-addr {health} --cert-file {cert} --key-file {key}
         --log-level debug --kubeconfig"
    );
    let mut command = suite.work.command(&suite.pitfall, &words);
    let mut daemon = suite.work.spawn("pitfall-serve", command.arg(kubeconfig))?;
    daemon.wait_until(|| http_get(health, "/readyz"))?;
    Ok(Server { addr, health_addr: health, daemon })
}

fn policy_server(suite: &Suite, kubeconfig: &Path) -> Result<Server> {
    let (addr, health) = (free_addr()?, free_addr()?);
    let words = format!(
        "--addr 127.0.0.1 --port {} --readiness-probe-port {} --cert-file {} --key-file {}
         --policies policies.yml --log-no-color
         --always-accept-admission-reviews-on-namespace kubewarden {}",
        addr.port(),
        health.port(),
        pki::CERT,
        pki::KEY,
        offline_flags(&suite.work, suite.registry.addr)?,
    );
    let mut command = suite.work.command("policy-server", &words);
    // It cannot write to a relative one.
    command.arg("--policies-download-dir").arg(suite.work.path("downloaded"));
    let mut daemon = suite.work.spawn("policy-server", command.env("KUBECONFIG", kubeconfig))?;
    daemon.wait_until(|| http_get(health, "/readiness"))?;
    Ok(Server { addr, health_addr: health, daemon })
}

/// Lets Kubewarden's programs pull from our registry, and keeps them from fetching Sigstore's root.
pub fn offline_flags(work: &Work, registry: SocketAddr) -> Result<&'static str> {
    work.write("sources.yml", json!({"insecure_sources": [registry]}).to_string())?;
    work.write("no-sigstore.json", "{}")?;
    Ok("--sources-path sources.yml --sigstore-trust-config no-sigstore.json")
}
