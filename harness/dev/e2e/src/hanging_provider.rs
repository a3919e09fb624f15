//! A provider that hangs must leave Gatekeeper the time for other people's constraints.

use anyhow::Result;

use crate::process::eventually;
use crate::servers::Server;
use crate::{Suite, incidents};

/// Out of time, Gatekeeper's webhook fails open, and no warning or denial arrives at all.
pub fn prove(Suite { cluster, report, .. }: &Suite, provider: &Server) -> Result<()> {
    provider.daemon.freeze()?;
    report.step("with the provider hanging, three policies on one object each warn", || {
        eventually(|| {
            let mut applied = incidents::apply_boolean(cluster)?.succeeded()?;
            for policy in ["kubelet-settings", "kubeletconfig-pools", "selector-values"] {
                applied = applied.saying(&format!("{policy}/not-checked"))?;
            }
            Ok(applied)
        })
    });
    report.step("with the provider hanging, another constraint still denies", || {
        // The constraint is refused until Gatekeeper has made its API.
        eventually(|| cluster.must("apply -f other-constraint.yaml"))?;
        eventually(|| incidents::apply_boolean(cluster)?.failed()?.saying("somebody else says no"))
    });
    cluster.remove("-f other-constraint.yaml")
}
