use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::names::names_where;
use crate::pod::Pod;

pub const CODE: Code = Code::deny(
    "newline-in-name",
    "The name of an object, a key or a file ends in a newline, as a YAML block leaves it.",
)
.evidence(Evidence::Reproduced);

pub fn check(pod: &Pod, findings: &mut Findings) {
    for name in names_where(pod, |text| text.ends_with('\n')) {
        // A template's own syntax may swallow the newline.
        if pod.is_from_file && (name.text.contains("{{") || name.text.contains("{%")) {
            continue;
        }
        let consequence = if name.is_essential {
            "nothing can have that name and the pod cannot start"
        } else {
            "it is not the name that was meant"
        };
        findings
            .add(
                CODE,
                name.path,
                format!("is {}, with a newline at its end, so {consequence}.", quote(name.text)),
                "Write it on the line of its key, or open the YAML block with |- or >-.",
            )
            .certain_if(name.is_essential);
    }
}
