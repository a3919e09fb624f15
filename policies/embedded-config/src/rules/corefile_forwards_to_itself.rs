use std::net::{IpAddr, SocketAddr};

use pitfall_sdk::prelude::*;

use super::CorefileReport;
use crate::corefile::{Server, Zone, upstream};

pub const CODE: Code = Code::deny(
    "corefile-forwards-to-itself",
    "A Corefile forwards every name to the CoreDNS that reads it.",
)
.evidence(Evidence::FromSource);

pub fn check(
    server: &Server,
    request: &Request,
    cluster: &Cluster,
    report: &mut CorefileReport,
) -> Checked {
    let zones = server.zones.iter().filter_map(|(written, _)| Zone::read(written));
    let mut roots = zones.filter(|zone| zone.transport == "dns" && zone.name.is_empty());
    let Some(root) = roots.next() else { return Ok(()) };
    // With these, a forwarded query may reach another server, or be another query.
    if server.may_have(&["bind", "rewrite", "view"]) {
        return Ok(());
    }
    // The first that takes every name leaves none for the others.
    let mut forwards = server.plugins_named("forward");
    let Some(forward) = forwards.find(|forward| forward.arguments.first() == Some(&".")) else {
        return Ok(());
    };
    let upstreams = &forward.arguments[1..];
    let on_own_port = |written: &&str| upstream(written).filter(|to| to.port() == root.port);
    let addresses = Vec::from_iter(upstreams.iter().filter_map(on_own_port));
    if addresses.is_empty() {
        return Ok(());
    }

    // A cache on each node rightly forwards to the cluster's Service.
    let services = match Venue::may_be_offline() && report.is_cluster_dns {
        true => DnsService::of_cluster(request, cluster)?,
        false => Vec::new(),
    };
    let service_at = |to: &SocketAddr| services.iter().find(|service| service.address == to.ip());
    let own = Vec::from_iter(
        addresses.iter().filter(|to| to.ip().is_loopback() || service_at(to).is_some()),
    );
    let Some(first) = own.first() else { return Ok(()) };
    let fault = format!("a forward to {}, which is CoreDNS itself", first.ip());
    let result = match server.plugins_named("loop").next() {
        Some(_) => "A new pod detects the loop, and exits",
        None => "Queries for outside names circle, and use up its memory",
    };
    let remedy = "Forward to a resolver outside the cluster, or to /etc/resolv.conf.";
    let finding = report.add(CODE, forward.line, &fault, result, remedy);
    finding.certain_if(own.len() == upstreams.len());
    if let Some(service) = service_at(first) {
        finding.related(service, path!["spec", "clusterIP"], "the address of CoreDNS");
    }
    Ok(())
}

/// A Service, where it has a cluster address.
pub struct DnsService {
    address: IpAddr,
}

impl DnsService {
    fn of_cluster(
        request: &Request,
        cluster: &Cluster,
    ) -> Result<Vec<Neighbour<Self>>, Unreadable> {
        if cluster.venue() == Venue::Admission {
            return Ok(Vec::new());
        }
        let services = cluster.neighbours::<Self>(request)?.optional();
        let named = ["kube-dns", "coredns"].map(|name| services.named(name).found());
        Ok(named.concat())
    }
}

impl Joinable for DnsService {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::SERVICE).offline_only()];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let written: Lenient<String> = object.read_at(&path!["spec", "clusterIP"])?;
        Ok(written.given().and_then(|text| text.parse().ok()).map(|address| Self { address }))
    }
}
