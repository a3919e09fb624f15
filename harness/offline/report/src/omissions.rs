//! Sums up what went unjudged in one line for each cause, with the way to see it.

use std::collections::BTreeMap;

use pitfall_check::{Omission, UnitKind, Unseen};
use pitfall_sdk::text::enumerate;

use crate::summary::count;

pub(crate) fn lines(omissions: &[Omission]) -> Vec<String> {
    let mut by_cause = BTreeMap::<_, Vec<_>>::new();
    for omission in omissions {
        by_cause.entry(omission.cause).or_default().push(omission);
    }
    by_cause.into_iter().map(|(cause, omissions)| line(cause, &omissions)).collect()
}

fn line(cause: Unseen, omissions: &[&Omission]) -> String {
    let of_kind = |(kind, noun)| {
        let number = omissions.iter().filter(|omission| omission.unit == Some(kind)).count();
        (number > 0).then(|| count(number, noun))
    };
    let kinds = [(UnitKind::Chart, "chart"), (UnitKind::Kustomization, "kustomization")];
    let units = enumerate(kinds.into_iter().filter_map(of_kind));
    let counted = |noun| count(omissions.len(), noun);
    match cause {
        Unseen::RenderingOff => format!("Not rendered: {units}, because of --no-render."),
        Unseen::NoTool(tools) => format!("Not rendered: {units}. Put {tools} on PATH."),
        Unseen::NeedsDownload => {
            format!("Not rendered: {units} with a remote base or dependency. Pass --download.")
        }
        Unseen::Unsafe => format!(
            "Not rendered: {units} with helmCharts, a plugin or a file outside the tree. Pipe your \
             own render to `pitfall check -`."
        ),
        Unseen::RenderFailed => {
            format!("Not rendered: {units} that failed. --verbose says why.")
        }
        Unseen::Output => {
            format!("Not read: {}. --verbose says why.", counted("rendered document"))
        }
        Unseen::RemoteChart => format!(
            "Not seen: the charts of {} from other repositories. Pipe `helm template` to `pitfall \
             check -`, or run `pitfall audit`.",
            counted("release")
        ),
        Unseen::RemoteFolder => format!(
            "Not found here: {} that Flux or Argo CD applies. Check the repository of each.",
            counted("folder")
        ),
        Unseen::Variables => format!(
            "Not resolved: variables in {}, whose source is a Secret, is not here or differs by \
             cluster. `pitfall audit` sees their values.",
            counted("object")
        ),
        Unseen::EncryptedValues => {
            format!("Not read: the encrypted values of {}.", counted("rendered object"))
        }
    }
}
