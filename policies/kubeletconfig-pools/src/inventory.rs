//! The other pools and configs, read once.

use std::rc::Rc;

use pitfall_sdk::cluster::Before;
use pitfall_sdk::join::{Index, Scope};
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::enumerate;

use crate::config::{Config, Kind};
use crate::declaration::{KUBELET_CONFIGS, POOLS, RUNTIME_CONFIGS};
use crate::pool::{BUILT_IN, Pool};

pub struct Pools {
    index: Index<Pool>,
    /// For messages.
    pub names: String,
    /// If not, there are only the built-in pools, with the labels that they are sure to have.
    pub are_known: bool,
}

impl Pools {
    pub fn of(cluster: &Cluster) -> Rc<Self> {
        cluster.derive(|cluster| {
            let listed = cluster.list(&POOLS);
            let are_all_read = !cluster.has_passed_over(POOLS.api);
            let is_whole = listed.is_some() && are_all_read && cluster.is_complete();
            let mut all: Vec<_> = (listed.into_iter().flatten())
                .filter(|pool| !pool.metadata.name.is_empty())
                .map(|Listed { metadata, view }| {
                    let pool = Pool::new(&metadata, view);
                    let was = matches!(cluster.before(POOLS.api, &metadata), Before::Was(_));
                    Pool { predates_request: is_whole || pool.exists || was, ..pool }
                })
                .collect();
            let are_known = is_whole || (are_all_read && !all.is_empty());
            for name in BUILT_IN {
                if !is_whole && all.iter().all(|pool| pool.name != name) {
                    all.push(Pool::built_in(name));
                }
            }
            let mut names: Vec<_> = all.iter().map(|pool| quote(&pool.name)).collect();
            names.dedup();
            Self { index: Index::new(all), names: enumerate(names), are_known }
        })
    }

    pub fn selected_by<'a>(&'a self, config: &'a Config) -> impl Iterator<Item = &'a Pool> {
        let selector = config.usable_selector().into_iter();
        selector.flat_map(|selector| self.index.selected_by(Scope::ALL, selector))
    }

    pub fn label_keys(&self) -> impl Iterator<Item = &str> {
        self.index.all().iter().flat_map(|pool| pool.labels.iter().map(|(key, _)| key))
    }

    pub fn have_label_key(&self, key: &str) -> bool {
        self.index.labelled(Scope::ALL, key).next().is_some()
    }
}

/// The configs of one kind that are not being deleted.
pub struct Configs(Index<Config>);

impl Configs {
    pub fn of(kind: Kind, cluster: &Cluster) -> Rc<Self> {
        struct OfKubelet(Rc<Configs>);
        struct OfRuntime(Rc<Configs>);
        match kind {
            Kind::Kubelet => cluster.derive(|c| OfKubelet(Self::list(kind, c))).0.clone(),
            Kind::Runtime => cluster.derive(|c| OfRuntime(Self::list(kind, c))).0.clone(),
        }
    }

    fn list(kind: Kind, cluster: &Cluster) -> Rc<Self> {
        let listed = match kind {
            Kind::Kubelet => cluster.list(&KUBELET_CONFIGS).unwrap_or_default(),
            Kind::Runtime => cluster.list_optional(&RUNTIME_CONFIGS),
        };
        let index = (listed.into_iter())
            .filter(|config| !config.metadata.is_terminating() && !config.metadata.name.is_empty())
            .map(|Listed { metadata, view }| {
                Config::new(kind, &metadata, view).with_history(&metadata, cluster)
            })
            .collect();
        Rc::new(Self(index))
    }

    pub fn selecting<'a>(&'a self, pool: &'a Pool) -> impl Iterator<Item = &'a Config> {
        self.0.selecting(Scope::ALL, &pool.labels)
    }

    pub fn with_selector_of<'a>(&'a self, config: &'a Config) -> impl Iterator<Item = &'a Config> {
        let selector = config.usable_selector().into_iter();
        selector.flat_map(|selector| self.0.with_selector(Scope::ALL, selector))
    }

    /// Offline, several files can have one name.
    pub fn named(&self, name: &str) -> impl Iterator<Item = &Config> {
        self.0.named(Scope::ALL, name)
    }
}
