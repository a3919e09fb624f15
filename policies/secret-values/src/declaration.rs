use constcat::concat_slices;
use pitfall_sdk::prelude::*;

use crate::reader::Reader;
use crate::rules::{encoded_twice, tls_without_pem, trailing_newline, two_writers};
use crate::writer::{self, Writer};

pub const DECLARATION: Declaration = Declaration {
    id: "secret-values",
    summary: "Secrets with the wrong bytes, or two writers",
    judges: Kinds::Only(concat_slices!([Api]: &[api::SECRET], writer::KINDS)),
    lookups: concat_slices!([Lookup]: Reader::LOOKUPS, Writer::LOOKUPS),
    codes: &[trailing_newline::CODE, encoded_twice::CODE, tls_without_pem::CODE, two_writers::CODE],
    symptoms: SYMPTOMS,
    ..Declaration::DEFAULT
};

const CHECK: &[&str] = &["pitfall check . --policy secret-values"];

const NO_PEM: &str = "The certificate or the key of a TLS Secret is not PEM. It was encoded twice, \
    lost its line breaks, changed places with the other, or is still a placeholder.";
const GIVE_PEM: &str = "Make the Secret with `kubectl create secret tls`, or encode each whole PEM \
    file once.";

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["net/http: invalid header field value"],
        example: r#"net/http: invalid header field value "Bearer ...\n" for key Authorization"#,
        cause: "A header's value has a control character. If it comes from a Secret, that is most \
                often the newline which echo, an editor or a `|` block put at its end.",
        confirm: CHECK,
        fix: "Encode the value with `printf %s VALUE | base64`, and restart the pods that read it.",
    },
    Symptom {
        fragments: &["failed to find any PEM data in", "input"],
        example: "tls: failed to find any PEM data in certificate input",
        cause: NO_PEM,
        confirm: CHECK,
        fix: GIVE_PEM,
    },
    Symptom {
        fragments: &["PEM inputs may have been switched"],
        example: "tls: failed to find certificate PEM data in certificate input, but did find a \
                  private key; PEM inputs may have been switched",
        cause: NO_PEM,
        confirm: CHECK,
        fix: GIVE_PEM,
    },
    Symptom {
        fragments: &["two conflicting Certificates pointing to the same secret"],
        example: "Secret was issued for \"shop\". If this message is not transient, you might \
                  have two conflicting Certificates pointing to the same secret.",
        cause: "Two Certificates of one namespace have the same secretName, often because one was \
                copied from the other. The Secret serves the hosts of only one.",
        confirm: CHECK,
        fix: "Give each Certificate its own secretName, or put all the hosts into one.",
    },
    Symptom {
        fragments: &["is owned by another ExternalSecret"],
        example: "target is owned by another ExternalSecret",
        cause: "Two ExternalSecrets have the same target, and only the first gets to write it.",
        confirm: CHECK,
        fix: "Merge their keys into one ExternalSecret, or give each its own target.",
    },
];
