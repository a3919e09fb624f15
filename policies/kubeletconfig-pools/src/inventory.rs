//! The other pools and configs, read once.

use std::ops::Deref;
use std::rc::Rc;

use pitfall_sdk::cluster::Before;
use pitfall_sdk::prelude::*;

use crate::config::{Config, Kind};
use crate::declaration::{KUBELET_CONFIGS, POOLS, RUNTIME_CONFIGS};
use crate::pool::{BUILT_IN, Pool};

pub struct Pools {
    all: Vec<Pool>,
    /// If not, there are only the built-in pools, with the labels that they are sure to have.
    pub are_known: bool,
}

impl Pools {
    pub fn of(cluster: &Cluster) -> Rc<Self> {
        cluster.derive(|cluster| {
            let listed = cluster.list(&POOLS);
            let is_whole = listed.is_some() && cluster.is_complete();
            let mut all: Vec<_> = (listed.into_iter().flatten())
                .filter(|pool| !pool.metadata.name.is_empty())
                .map(|Listed { metadata, view }| {
                    let pool = Pool::new(&metadata, view);
                    let was = matches!(cluster.before(POOLS.api, &metadata), Before::Was(_));
                    Pool { predates_request: is_whole || pool.exists || was, ..pool }
                })
                .collect();
            let are_known = is_whole || !all.is_empty();
            for name in BUILT_IN {
                if !is_whole && all.iter().all(|pool| pool.name != name) {
                    all.push(Pool::built_in(name));
                }
            }
            Self { all, are_known }
        })
    }
}

impl Deref for Pools {
    type Target = [Pool];

    fn deref(&self) -> &[Pool] {
        &self.all
    }
}

/// The configs of one kind that are not being deleted.
pub fn configs(kind: Kind, cluster: &Cluster) -> Rc<[Config]> {
    struct OfKubelet(Rc<[Config]>);
    struct OfRuntime(Rc<[Config]>);
    match kind {
        Kind::Kubelet => cluster.derive(|c| OfKubelet(list(kind, &KUBELET_CONFIGS, c))).0.clone(),
        Kind::Runtime => cluster.derive(|c| OfRuntime(list(kind, &RUNTIME_CONFIGS, c))).0.clone(),
    }
}

fn list(kind: Kind, lookup: &Lookup, cluster: &Cluster) -> Rc<[Config]> {
    (cluster.list(lookup).into_iter().flatten())
        .filter(|config| !config.metadata.is_terminating() && !config.metadata.name.is_empty())
        .map(|Listed { metadata, view }| {
            Config::new(kind, &metadata, view).with_history(&metadata, cluster)
        })
        .collect()
}
