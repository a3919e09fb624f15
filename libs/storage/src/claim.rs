//! A PersistentVolumeClaim.

use pitfall_sdk::prelude::*;
use pitfall_workloads::Quantity;
use serde::de::IgnoredAny;

use crate::Terms;
use crate::annotations::Annotations;
use crate::terms::literal;

#[derive(Clone, Debug)]
pub struct Claim {
    pub terms: Terms,
    pub size: Option<Quantity>,
    /// The volume that it names, or that it was bound to.
    pub volume_name: Lenient<String>,
    /// With a selector it takes only a volume that someone has made for it.
    pub has_selector: bool,
    pub is_bound: bool,
    /// Empty in a file that is no export.
    pub uid: String,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    volume_name: Lenient<String>,
    selector: Option<IgnoredAny>,
}

impl Joinable for Claim {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::PERSISTENT_VOLUME_CLAIM).offline_only()];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let spec: Spec = object.read_at(&path!["spec"])?;
        let size: Lenient<Quantity> =
            object.read_at(&path!["spec", "resources", "requests", "storage"])?;
        let phase: String = object.read_at(&path!["status", "phase"])?;
        Ok(Some(Self {
            terms: Terms::read(object)?,
            size: size.given().copied(),
            volume_name: match literal(spec.volume_name) {
                Lenient::Given(name) if name.is_empty() => Lenient::Absent,
                name => name,
            },
            has_selector: spec.selector.is_some(),
            is_bound: phase == "Bound" || Annotations::read(object)?.bind_completed.is_some(),
            uid: object.read_at(&path!["metadata", "uid"])?,
        }))
    }
}
