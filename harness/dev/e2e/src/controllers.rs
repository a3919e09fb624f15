//! The real kube-controller-manager and kube-scheduler, with simulated nodes.

use anyhow::{Context, Result, ensure};

use crate::cluster::Cluster;
use crate::nodes::Nodes;
use crate::pki;
use crate::process::{Daemon, Work};

/// Turns a cluster's workloads into ready pods, until this is dropped.
///
/// Services get endpoints meanwhile, which the API server would dial for a webhook that names one.
/// Point every webhook at a loopback URL first.
pub struct Controllers {
    _nodes: Nodes,
    _scheduler: Daemon,
    _manager: Daemon,
}

/// Neither program listens on a port.
const SHARED_FLAGS: &str = "--kubeconfig admin.kubeconfig --secure-port 0 --leader-elect=false
                            --kube-api-qps 200 --kube-api-burst 400";

impl Controllers {
    /// Returns once a Deployment has got a ready pod.
    pub fn start(work: &Work, cluster: &Cluster) -> Result<Self> {
        // Each controller has its own account, as under kubeadm, so webhooks see the real users.
        // The nodes send no heartbeats. The default FlexVolume folder would be created in /usr.
        let flags = format!(
            "{SHARED_FLAGS} --use-service-account-credentials --root-ca-file {ca}
             --node-monitor-grace-period 24h --node-startup-grace-period 24h
             --horizontal-pod-autoscaler-sync-period 1s --flex-volume-plugin-dir flexvolume",
            ca = pki::CA,
        );
        let start = |program, flags| work.spawn(program, &mut work.command(program, flags));
        let mut manager = start("kube-controller-manager", &flags)?;
        let mut scheduler = start("kube-scheduler", SHARED_FLAGS)?;
        let nodes = Nodes::start(work, cluster)?;

        // A new node is tainted as not ready until the manager has seen it.
        let untainted = || {
            let taints = cluster.must("get nodes --output jsonpath={..taints}")?.stdout;
            ensure!(taints.is_empty(), "the nodes have the taints {taints}");
            Ok(())
        };
        manager.wait_until(untainted).context("kube-controller-manager did not start")?;

        let probe = "deployment probe --namespace kube-system";
        cluster.must(&format!("create {probe} --image registry.example.com/probe:1"))?;
        (scheduler.wait_until(|| cluster.must(&format!("rollout status {probe} --timeout 5s"))))
            .context("no pod became ready")?;
        cluster.remove(probe)?;
        Ok(Self { _nodes: nodes, _scheduler: scheduler, _manager: manager })
    }
}
