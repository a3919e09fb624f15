//! The LimitRanges and quotas of the namespace under review.

use std::cell::OnceCell;

use pitfall_sdk::prelude::*;
use pitfall_workloads::{Autoscaler, Defaults, LimitRange, PodMutators, Replicas};

use crate::quota::Quota;
use crate::template::Template;

pub struct Limits<'a> {
    pub defaults: Defaults,
    /// Those that are written in full, and have no alternative.
    pub ranges: Vec<Neighbour<LimitRange>>,
    pub quotas: Vec<Neighbour<Quota>>,
    defaults_anywhere: OnceCell<Defaults>,
    request: &'a Request<'a>,
    cluster: &'a Cluster<'a>,
}

impl<'a> Limits<'a> {
    pub fn around(request: &'a Request, cluster: &'a Cluster) -> Result<Self, Unreadable> {
        let defaults = Defaults::near(request, cluster)?;
        let quotas = cluster.neighbours::<Quota>(request)?.optional();
        Ok(Self {
            ranges: settled(&defaults.ranges),
            quotas: settled(&quotas.selected_by(&Selector::default()).found()),
            defaults,
            defaults_anywhere: OnceCell::new(),
            request,
            cluster,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.ranges.is_empty() && self.quotas.is_empty()
    }

    pub fn is_admission(&self) -> bool {
        self.cluster.venue() == Venue::Admission
    }

    /// With those of every other unit too. A fault that these mend is not reported.
    pub fn defaults_anywhere(&self) -> Result<&Defaults, Unreadable> {
        if let Some(defaults) = self.defaults_anywhere.get() {
            return Ok(defaults);
        }
        let defaults = Defaults::anywhere(self.request, self.cluster)?;
        Ok(self.defaults_anywhere.get_or_init(|| defaults))
    }

    /// Whether the pods are certain to arrive as their template has them.
    pub fn has_no_mutator(&self, template: &Template) -> Result<bool, Unreadable> {
        Ok(PodMutators::of(&template.labels, self.request, self.cluster)? == PodMutators::RuledOut)
    }

    /// `None` for a kind without replicas, and where the number is not known.
    pub fn replicas(&self, template: &Neighbour<Template>) -> Result<Option<Replicas>, Unreadable> {
        if !template.kind.is_scalable() {
            return Ok(None);
        }
        let autoscalers =
            self.cluster.neighbours::<Autoscaler>(self.request)?.optional().anywhere();
        if !autoscalers.are_all_known() {
            return Ok(None);
        }
        Ok(Replicas::of(template, template.replicas(), &autoscalers))
    }
}

/// Versions of one object are equally close, so they stand side by side.
fn settled<T>(found: &[Neighbour<T>]) -> Vec<Neighbour<T>> {
    let single = |versions: &[Neighbour<T>]| match versions {
        [only] if !only.is_partial() => Some(only.clone()),
        _ => None,
    };
    found.chunk_by(Neighbour::is_version_of).filter_map(single).collect()
}
