//! Tells a folder of unrelated manifests from one application that is split into files.

use std::collections::HashSet;

use pitfall_sdk::GroupVersionKind;
use pitfall_sdk::cluster::Sourced;
use pitfall_sdk::origin::Unit;
use pitfall_sdk::prelude::*;

use crate::route::Routing;
use crate::service::Service;

/// The folder and name of each Service in files that names its namespace.
struct Namesakes(HashSet<(usize, String)>);

/// Whether the two are in different files and name no namespace, while their folder has a Service
/// of that name that does. Then nothing says which of them the route is for.
pub fn may_be_unrelated(
    route: &Neighbour<Routing>,
    service: &Neighbour<Service>,
    cluster: &Cluster,
) -> bool {
    let Metadata { namespace, name, .. } = service.metadata();
    let unit = service.origin().unit;
    let Unit::Manifests { folder, .. } = unit else { return false };
    namespace.is_empty()
        && unit != route.origin().unit
        && cluster.derive(Namesakes::look_up).0.contains(&(folder, name.to_string()))
}

impl Namesakes {
    fn look_up(cluster: &Cluster) -> Self {
        let place = |service: Sourced| {
            let Unit::Manifests { folder, .. } = service.origin.unit else { return None };
            let object = Object::new(&service.json);
            let Metadata { namespace, name, .. } = object.metadata().ok()?;
            (!namespace.is_empty()).then(|| (folder, name.to_string()))
        };
        let kind = GroupVersionKind::new(api::SERVICE.api_version, api::SERVICE.kind);
        Self(cluster.at_hand(&kind).into_iter().flatten().filter_map(place).collect())
    }
}
