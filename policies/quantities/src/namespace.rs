//! The quantities of a LimitRange or a ResourceQuota.

use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;

use crate::written::Written;

pub struct Bound {
    pub path: Path,
    pub role: Role,
    /// Without a quota's `requests.` or `limits.`.
    pub resource: String,
    pub amount: Written,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Quota,
    Maximum,
    Minimum,
    DefaultLimit,
    DefaultRequest,
}

type Amounts = OrEmpty<BTreeMap<String, Lenient<Written>>>;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Limit {
    max: Amounts,
    min: Amounts,
    default: Amounts,
    default_request: Amounts,
}

pub fn bounds(request: &Request) -> Result<Vec<Bound>, Unreadable> {
    let mut bounds = Vec::new();
    if request.is(api::RESOURCE_QUOTA) {
        let path = path!["spec", "hard"];
        let hard: Lenient<Amounts> = request.object.read_at(&path)?;
        bounds.extend(hard.given().into_iter().flat_map(|hard| own(hard, &path, Role::Quota, &[])));
        return Ok(bounds);
    }
    let limits: Vec<Lenient<Limit>> = request.object.read_at(&path!["spec", "limits"])?;
    for (index, limit) in limits.iter().enumerate() {
        let Some(Limit { max, min, default, default_request }) = limit.given() else { continue };
        let fields: [(_, _, _, &[&Amounts]); 4] = [
            ("max", max, Role::Maximum, &[]),
            ("min", min, Role::Minimum, &[]),
            ("default", default, Role::DefaultLimit, &[max]),
            ("defaultRequest", default_request, Role::DefaultRequest, &[default, min]),
        ];
        for (field, amounts, role, sources) in fields {
            bounds.extend(own(amounts, &path!["spec", "limits", index, field], role, sources));
        }
    }
    Ok(bounds)
}

/// Leaves out what the API server may have copied from `sources`, so that a stored LimitRange has
/// the faults of its file.
fn own(amounts: &Amounts, path: &Path, role: Role, sources: &[&Amounts]) -> Vec<Bound> {
    let bound = |(key, amount): (&String, &Lenient<Written>)| {
        let amount = amount.given()?;
        let mut originals = sources.iter().filter_map(|source| source.get(key)?.given());
        let resource = key.trim_start_matches("requests.").trim_start_matches("limits.");
        (!originals.any(|original| original.value == amount.value)).then(|| Bound {
            path: path.at(key),
            role,
            resource: resource.into(),
            amount: amount.clone(),
        })
    };
    amounts.iter().filter_map(bound).collect()
}
