//! Files that a repository keeps encrypted.

use pitfall_yaml::Node;

use crate::ProblemKind;
use crate::problem::Flaw;

/// How each value starts that SOPS has encrypted.
pub const SOPS_VALUE: &str = "ENC[AES256_GCM,";

/// How a file starts, and the tool that writes it so.
const HEADERS: [(&str, &str); 8] = [
    ("\0GITCRYPT\0", "git-crypt"),
    ("$ANSIBLE_VAULT;", "Ansible Vault"),
    ("age-encryption.org/", "age"),
    ("-----BEGIN AGE ENCRYPTED FILE-----", "age"),
    ("-----BEGIN PGP MESSAGE-----", "OpenPGP"),
    ("# STRONGBOX ENCRYPTED RESOURCE", "Strongbox"),
    ("Salted__", "OpenSSL"),
    // The same in base64, as transcrypt stores it.
    ("U2FsdGVkX1", "OpenSSL"),
];

pub(crate) fn whole_file(text: &str) -> Option<Flaw> {
    let start = text.trim_ascii_start();
    let (_, tool) = HEADERS.iter().find(|(header, _)| start.starts_with(header))?;
    let message = format!("the file is encrypted with {tool}; decrypt it to have it checked");
    Some(Flaw { kind: ProblemKind::Encrypted, offset: 0, message })
}

pub(crate) fn is_sops(document: &Node) -> bool {
    let mac = document.get("sops").and_then(|sops| sops.get("mac"));
    mac.is_some_and(is_ciphertext)
}

/// SOPS may leave an object readable but for a few values. This is the flaw of one that it has not.
pub(crate) fn hidden_by_sops(document: &Node) -> Option<Flaw> {
    let is_readable = |node: Option<&Node>| node.is_some_and(|node| !is_ciphertext(node));
    let name = document.get("metadata").and_then(|metadata| metadata.get("name"));
    let is_named =
        [document.get("apiVersion"), document.get("kind"), name].into_iter().all(is_readable);
    (is_sops(document) && !is_named).then(|| Flaw {
        kind: ProblemKind::Sops,
        offset: document.span.start(),
        message: "the document is encrypted with SOPS; decrypt it to have it checked".into(),
    })
}

fn is_ciphertext(node: &Node) -> bool {
    node.as_str().is_some_and(|text| text.starts_with(SOPS_VALUE))
}
