use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use pitfall_storage::ClaimRef;

use super::Binding;

pub const CODE: Code = Code::deny(
    "volume-reserved",
    "A claim names a volume that is kept for another claim, or for an earlier one of its name.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::Reproduced);

pub fn check(binding: &Binding, kept_for: &ClaimRef, report: &mut Report) {
    let Binding { claim, volume, .. } = binding;
    let own = claim.metadata();
    let (problem, remedy, field, is_certain);
    if differ(&kept_for.name, &own.name) || differ(&kept_for.namespace, &own.namespace) {
        let other = match kept_for.namespace.as_str() {
            "" => quote(&kept_for.name),
            namespace => quote(&format!("{namespace}/{}", kept_for.name)),
        };
        problem = format!(
            "names {volume}, which is kept for the claim {other}, so this claim stays Pending."
        );
        remedy = "A volume binds to one claim only. Give this claim a volume of its own or, if \
                  the other is gone, put this one in the volume's claimRef, without a uid.";
        // In files `default` may stand for the namespace that a chart is yet to be given.
        let may_move = own.namespace == "default" && !own.is_stored();
        (field, is_certain) = ("name", !may_move || differ(&kept_for.name, &own.name));
    } else if has_other_uid(binding, kept_for) {
        problem = format!(
            "names {volume}, whose claimRef has the uid of an earlier claim of this name, so a \
             new claim stays Pending."
        );
        remedy = "Remove uid and resourceVersion from the volume's claimRef. Make sure first \
                  that its persistentVolumeReclaimPolicy is Retain.";
        // In files both may be copies of a pair that is bound.
        (field, is_certain) = ("uid", claim.metadata().is_stored());
    } else {
        return;
    }
    report
        .add(CODE, path!["spec", "volumeName"], problem, remedy)
        .related(volume, path!["spec", "claimRef", field], "the claim that it is kept for")
        .certain_if(is_certain);
}

/// An unknown name may turn out to be any.
fn differ(one: &str, other: &str) -> bool {
    one != other && [one, other].iter().all(|name| !name.is_empty() && !is_placeholder(name))
}

fn has_other_uid(Binding { claim, volume, is_update }: &Binding, kept_for: &ClaimRef) -> bool {
    if claim.uid.is_empty() {
        let may_be_this_claim = volume.is_bound || *is_update;
        !kept_for.uid.is_empty() && !is_placeholder(&kept_for.uid) && !may_be_this_claim
    } else {
        differ(&kept_for.uid, &claim.uid)
    }
}
