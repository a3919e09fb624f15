use pitfall_sdk::prelude::*;
use pitfall_sdk::text::enumerate;
use pitfall_storage::Source;
use pitfall_workloads::Quantity;

use super::{Binding, describe_class};

pub const CODE: Code =
    Code::deny("volume-mismatch", "A claim asks for something else than the volume that it names.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::Reproduced);

struct Mismatch {
    claim_path: Path,
    volume_path: Path,
    /// Continues the claim's path.
    asked: String,
    /// Continues the volume's name.
    offered: String,
    /// What the claim should say.
    correction: String,
    is_certain: bool,
}

pub fn check(binding: &Binding, report: &mut Report) {
    let volume = binding.volume;
    let comparisons = [class, size, access_modes, volume_mode, attributes_class];
    for mismatch in comparisons.into_iter().filter_map(|compare| compare(binding)) {
        let Mismatch { claim_path, volume_path, asked, offered, correction, is_certain } = mismatch;
        let problem = format!(
            "{asked}, but {volume}, which the claim names, {offered}. The claim stays Pending, \
             and so do its pods."
        );
        let remedy = format!(
            "{correction}, or change the volume. A stored claim must be deleted and made anew \
             for that."
        );
        report
            .add(CODE, claim_path, problem, remedy)
            .related(volume, volume_path, format!("it {offered}"))
            .certain_if(is_certain);
    }
}

fn class(Binding { claim, volume, .. }: &Binding) -> Option<Mismatch> {
    let asked = claim.terms.class.given()?;
    let offered = volume.terms.class.clone().or(String::new())?;
    (*asked != offered).then(|| Mismatch {
        claim_path: claim.terms.class_path.clone(),
        volume_path: volume.terms.class_path.clone(),
        asked: format!("is {}", quote(asked)),
        offered: format!("has {}", describe_class(&offered)),
        correction: format!("Set it to {}", quote(&offered)),
        is_certain: true,
    })
}

fn size(Binding { claim, volume, is_update }: &Binding) -> Option<Mismatch> {
    let (asked, offered) = (claim.size?, volume.capacity?);
    // To enlarge a bound volume, people raise the request and leave the volume's file alone.
    let may_be_enlarged = matches!(volume.source, Source::Csi { .. } | Source::Disk)
        && volume.terms.class.given().is_some_and(|class| !class.is_empty())
        && !claim.metadata().is_stored();
    (asked > offered && !is_update).then(|| Mismatch {
        claim_path: path!["spec", "resources", "requests", "storage"],
        volume_path: path!["spec", "capacity", "storage"],
        asked: format!("is {}", show_size(asked)),
        offered: format!("holds only {}", show_size(offered)),
        correction: format!("Ask for at most {}", show_size(offered)),
        is_certain: !may_be_enlarged,
    })
}

fn access_modes(Binding { claim, volume, .. }: &Binding) -> Option<Mismatch> {
    let offered = volume.terms.access_modes.as_ref()?;
    let missing = claim.terms.access_modes.as_ref()?.difference(offered).next()?;
    let listed = enumerate(offered.iter().map(|mode| quote(mode)));
    Some(Mismatch {
        claim_path: path!["spec", "accessModes"],
        volume_path: path!["spec", "accessModes"],
        asked: format!("has {}", quote(missing)),
        offered: format!("lists only {listed}"),
        correction: "No mode includes another, so ask only for those listed".into(),
        is_certain: true,
    })
}

fn volume_mode(Binding { claim, volume, .. }: &Binding) -> Option<Mismatch> {
    same_field("volumeMode", claim.terms.volume_mode.as_ref()?, volume.terms.volume_mode.as_ref()?)
}

fn attributes_class(Binding { claim, volume, is_update }: &Binding) -> Option<Mismatch> {
    let asked = claim.terms.attributes_class.as_ref()?;
    let offered = volume.terms.attributes_class.as_ref()?;
    // Changing it on a bound claim is how a volume gets other attributes.
    same_field("volumeAttributesClassName", asked, offered).filter(|_| !is_update)
}

fn same_field(field: &str, asked: &str, offered: &str) -> Option<Mismatch> {
    let show =
        |value: &str, empty: &str| if value.is_empty() { empty.into() } else { quote(value) };
    (asked != offered).then(|| Mismatch {
        claim_path: path!["spec", field],
        volume_path: path!["spec", field],
        asked: format!("is {}", show(asked, "not set")),
        offered: format!("has {}", show(offered, "none")),
        correction: "Make it the same as the volume's".into(),
        is_certain: true,
    })
}

/// `10G` stays `10G`, so that people see how it differs from `10Gi`.
fn show_size(size: Quantity) -> String {
    let binary = size.show_bytes();
    let bytes = size.billionths() / 1_000_000_000;
    let units = [(12, "T"), (9, "G"), (6, "M")].map(|(power, unit)| (10_i128.pow(power), unit));
    let decimal = units.into_iter().find(|(factor, _)| bytes % factor == 0);
    let decimal = decimal.map(|(factor, unit)| format!("{}{unit}", bytes / factor));
    decimal.filter(|decimal| decimal.len() < binary.len()).unwrap_or(binary)
}
