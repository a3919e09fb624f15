//! One CA, and one certificate for 127.0.0.1 that every server and client uses.

use anyhow::Result;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use serde_json::{Value, json};

use crate::process::Work;

pub const CA: &str = "pki/ca.crt";
pub const CERT: &str = "pki/tls.crt";
pub const KEY: &str = "pki/tls.key";

pub fn create(work: &Work) -> Result<()> {
    let mut ca = CertificateParams::default();
    ca.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    ca.distinguished_name.push(DnType::CommonName, "pitfall-e2e");
    let ca = CertifiedIssuer::self_signed(ca, KeyPair::generate()?)?;
    let key = KeyPair::generate()?;
    work.write(CA, ca.pem())?;
    work.write(CERT, CertificateParams::new(["127.0.0.1".into()])?.signed_by(&key, &ca)?.pem())?;
    work.write(KEY, key.serialize_pem())?;
    Ok(())
}

/// A webhook's `clientConfig`, since no Service leads anywhere without nodes.
pub fn client_config(work: &Work, addr: std::net::SocketAddr, path: &str) -> Result<Value> {
    let ca = STANDARD.encode(std::fs::read(work.path(CA))?);
    Ok(json!({"url": format!("https://{addr}{path}"), "caBundle": ca}))
}
