use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::images::final_images;
use crate::pod::Pod;

pub const CODE: Code = Code::deny(
    "image-whitespace",
    "An image starts or ends with white space, which a template may have and a pod may not.",
)
.evidence(Evidence::Reproduced);

pub fn check(pod: &Pod, findings: &mut Findings) {
    for image in final_images(pod).filter(|image| image.text.trim() != image.text) {
        let remedy = if image.text.ends_with('\n') {
            "Write it on the line of its key: a YAML block that opens with | or > ends in a newline."
        } else {
            "Remove the white space."
        };
        findings
            .add(
                CODE,
                image.path(),
                format!(
                    "is {}, with white space at one end, so the API server refuses every pod.",
                    quote(image.text)
                ),
                remedy,
            )
            .certain_if(image.is_certain);
    }
}
