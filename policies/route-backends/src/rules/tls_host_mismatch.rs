use std::collections::{BTreeMap, BTreeSet};

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::hostname::certificate_names;
use crate::ingress::{self, Ingress};

pub const CODE: Code = Code::warn(
    "tls-host-mismatch",
    "An Ingress orders a certificate for a host that it does not serve, and none for one that it does.",
)
.evidence(Evidence::FromSource);

/// With these, cert-manager issues a certificate for just the hosts under `tls`.
const ORDERS: [&str; 3] =
    ["cert-manager.io/cluster-issuer", "cert-manager.io/issuer", "kubernetes.io/tls-acme"];

pub fn check(ingress: &Neighbour<Ingress>, cluster: &Cluster, report: &mut Report) {
    let is_ordered =
        ORDERS.iter().any(|key| ingress.annotation(key).is_some_and(|value| value != "false"));
    let certified: BTreeSet<_> = tls_hosts(ingress).collect();
    let served: BTreeSet<_> = ingress.spec.rules.iter().map(|rule| rule.host.as_str()).collect();
    // A rule without a host serves them all.
    if !is_ordered
        || certified.iter().chain(&served).any(|host| host.is_empty() || is_placeholder(host))
    {
        return;
    }
    let needed: BTreeSet<_> = served.iter().flat_map(|host| certificate_names(host)).collect();
    let is_served = |host: &str| {
        needed.contains(host)
            || certificate_names(host).iter().any(|name| served.contains(name.as_str()))
    };
    let Some(stray) = certified.iter().find(|host| !is_served(host)) else { return };

    for (index, rule) in ingress.spec.rules.iter().enumerate() {
        let names = certificate_names(&rule.host);
        if names.iter().any(|name| certified.contains(name.as_str())) {
            continue;
        }
        let elsewhere = cluster.derive(CertifiedHosts::look_up);
        if names.iter().any(|name| elsewhere.has_besides(name, ingress.metadata())) {
            continue;
        }
        let problem = format!(
            "is {}, but the certificate is for {}, so the host gets the default certificate.",
            quote(&rule.host),
            quote(stray)
        );
        report.add(
            CODE,
            path!["spec", "rules", index, "host"],
            problem,
            "Make spec.tls name the same hosts.",
        );
    }
}

fn tls_hosts(ingress: &Ingress) -> impl Iterator<Item = &str> {
    ingress.spec.tls.iter().flat_map(|tls| &tls.hosts).map(|host| host.as_str())
}

/// The Ingresses that have each host under `tls`, by namespace and name.
struct CertifiedHosts(BTreeMap<String, BTreeSet<String>>);

impl CertifiedHosts {
    fn look_up(cluster: &Cluster) -> Self {
        let mut hosts = BTreeMap::<_, BTreeSet<_>>::new();
        for ingress in
            cluster.list_optional_with(&ingress::LOOKUP, |object, _| Ok(Ingress::of(object).ok()))
        {
            for host in tls_hosts(&ingress) {
                hosts.entry(host.into()).or_default().insert(ingress.metadata.to_string());
            }
        }
        Self(hosts)
    }

    /// Whether another Ingress than `own`, whose stored version is listed too, has the name.
    fn has_besides(&self, name: &str, own: &Metadata) -> bool {
        let own = own.to_string();
        self.0.get(name).is_some_and(|ingresses| ingresses.iter().any(|other| *other != own))
    }
}
