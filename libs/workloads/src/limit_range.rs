//! A namespace's LimitRanges, and the defaults that they give to containers.

use pitfall_sdk::join::Neighbours;
use pitfall_sdk::prelude::*;

use crate::{Quantity, ResourceList, Side};

/// The API server takes one entry of each type.
#[derive(Debug)]
pub struct LimitRange {
    pub container: Option<Bounds>,
    pub pod: Option<Bounds>,
    pub claim: Option<Bounds>,
    is_placeholder: bool,
}

/// One entry of `spec.limits`.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Bounds {
    #[serde(skip)]
    pub path: Path,
    #[serde(rename = "type")]
    subject: Text,
    pub min: ResourceList,
    pub max: ResourceList,
    pub max_limit_request_ratio: ResourceList,
    default: ResourceList,
    default_request: ResourceList,
}

impl Joinable for LimitRange {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::LIMIT_RANGE).fields(&["spec.limits"])];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let path = path!["spec", "limits"];
        let entries = object.read_at::<Lenient<Vec<Bounds>>>(&path)?.or(Vec::new());
        let of_type = |subject: &str| {
            let mut entries = entries.iter().flatten().enumerate();
            let (index, bounds) = entries.find(|(_, bounds)| bounds.subject == subject)?;
            Some(Bounds { path: path.at(index), ..bounds.clone() })
        };
        Ok(Some(Self {
            container: of_type("Container"),
            pod: of_type("Pod"),
            claim: of_type("PersistentVolumeClaim"),
            is_placeholder: entries.is_none(),
        }))
    }
}

impl LimitRange {
    /// What it gives to a container that has no such value, and the field that says so. A stored
    /// LimitRange has `default` and `defaultRequest` filled in this way; a file does not.
    pub fn default_for(&self, side: Side, resource: &str) -> Option<(Lenient<Quantity>, Path)> {
        let bounds = self.container.as_ref()?;
        let fields = [
            ("defaultRequest", &bounds.default_request),
            ("default", &bounds.default),
            ("max", &bounds.max),
            ("min", &bounds.min),
        ];
        let fields = if side == Side::Request { &fields[..] } else { &fields[1..3] };
        let (field, list) = fields.iter().find(|(_, list)| !list.get(resource).is_absent())?;
        Some((list.get(resource), bounds.path.at(*field).at(resource)))
    }
}

/// The LimitRanges from which a container may get what it leaves out.
#[derive(Default)]
pub struct Defaults {
    pub ranges: Vec<Neighbour<LimitRange>>,
    /// One of them could not be seen in full.
    is_incomplete: bool,
}

impl Defaults {
    /// Those that the object under review can conflict with.
    pub fn near(request: &Request, cluster: &Cluster) -> Result<Self, Unreadable> {
        Ok(Self::among(&cluster.neighbours(request)?.optional()))
    }

    /// All that may turn out to be in its namespace. These can only excuse a fault.
    pub fn anywhere(request: &Request, cluster: &Cluster) -> Result<Self, Unreadable> {
        Ok(Self::among(&cluster.neighbours(request)?.optional().anywhere()))
    }

    fn among(neighbours: &Neighbours<LimitRange>) -> Self {
        let ranges = neighbours.selected_by(&Selector::default()).found();
        let is_incomplete = !neighbours.are_all_known()
            || ranges.iter().any(|range| range.is_partial() || range.is_placeholder);
        Self { ranges, is_incomplete }
    }

    /// Unknown where two LimitRanges disagree, since the API server may use either.
    pub fn get(&self, side: Side, resource: &str) -> Lenient<Quantity> {
        let mut defaults =
            self.ranges.iter().filter_map(|range| Some(range.default_for(side, resource)?.0));
        let first = defaults.next().unwrap_or_default();
        let is_agreed = defaults.all(|other| other == first);
        if is_agreed && !self.is_incomplete { first } else { Lenient::Unknown }
    }
}
