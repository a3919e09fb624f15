use pitfall_encoding::decode_base64;
use pitfall_sdk::prelude::*;

use crate::reader::{Reader, readers_of};
use crate::secret::{Secret, Stored};

pub const CODE: Code =
    Code::warn("encoded-twice", "A stored value is still base64, of a PEM block or of a URL.")
        .only_in(super::FILES)
        .evidence(Evidence::FromReports);

/// A name with one of these says that its program wants base64. The last five are fields of
/// Kubernetes' own that hold it.
const SIGNS_OF_INTENT: [&str; 8] = [
    "b64",
    "base64",
    "encoded",
    "cabundle",
    "cadata",
    "authoritydata",
    "certificatedata",
    "keydata",
];

pub fn check(
    secret: &Secret,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    if secret.r#type.starts_with("helm.sh/") || says_encoded(&secret.name) {
        return Ok(());
    }
    for value in secret.values.iter().filter(|value| is_still_encoded(value)) {
        let readers = cluster.neighbours::<Reader>(request)?.anywhere().optional();
        let readers = readers_of(&secret.name, &value.key, &readers);
        if says_encoded(&value.key) || readers.iter().any(|(_, used)| says_encoded(&used.variable))
        {
            continue;
        }
        let (fault, remedy) = match value.is_plain {
            true => (
                "is base64 already, and the API server encodes stringData itself",
                "Move it to data, or drop the encoding.",
            ),
            false => ("is encoded twice", "Encode it once."),
        };
        let problem = format!("{fault}, so its program gets base64 in place of the value.");
        report.add(CODE, value.path(), problem, remedy);
    }
    Ok(())
}

/// Random keys and tokens are base64 by design, so only these two contents count.
pub fn is_still_encoded(value: &Stored) -> bool {
    let decoded = decode_base64(value.bytes.trim_ascii()).unwrap_or_default();
    str::from_utf8(&decoded)
        .is_ok_and(|text| text.trim_start().starts_with("-----BEGIN ") || is_url(text.trim_end()))
}

fn is_url(text: &str) -> bool {
    let Some((scheme, rest)) = text.split_once("://") else { return false };
    // JDBC has a scheme within its scheme.
    scheme.len() > 1
        && scheme.starts_with(|c: char| c.is_ascii_lowercase())
        && scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+-.:".contains(c))
        && !rest.is_empty()
        && rest.chars().all(|c| c.is_ascii_graphic())
}

fn says_encoded(name: &str) -> bool {
    let letters = name.to_ascii_lowercase().replace(['-', '_', '.'], "");
    SIGNS_OF_INTENT.iter().any(|sign| letters.contains(sign))
}
