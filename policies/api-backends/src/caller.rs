//! What webhooks, APIServices and conversions have in common.

use pitfall_sdk::prelude::*;

/// Where the API server calls, and whom it trusts there. An APIService's `spec` has these too.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ClientConfig {
    pub service: Option<ServiceReference>,
    pub ca_bundle: Text,
    #[serde(rename = "insecureSkipTLSVerify")]
    pub skips_verification: Lenient<bool>,
}

#[derive(Deserialize)]
pub struct ServiceReference {
    pub namespace: Text,
    pub name: Text,
    pub port: Lenient<u16>,
}

/// One place from which the API server calls a backend.
pub struct Caller<'a> {
    /// Of the client config.
    pub path: Path,
    pub config: ClientConfig,
    /// Asked only once a fault is found, since it can take look-ups.
    pub impact: &'a dyn Fn() -> Impact,
}

/// What comes of calls that fail.
pub struct Impact {
    /// A clause that can follow "so".
    pub consequence: String,
    /// Whether requests that people make do fail.
    pub is_certain: bool,
    /// A sentence on how to do without the backend.
    pub way_out: &'static str,
}

impl Caller<'_> {
    /// `None` for a URL, and for the API server's own Service, which it reaches directly.
    pub fn service(&self) -> Option<&ServiceReference> {
        let service = self.config.service.as_ref();
        service.filter(|service| !(service.namespace == "default" && service.name == "kubernetes"))
    }
}

impl ServiceReference {
    /// `None` if it is a placeholder.
    pub fn port(&self) -> Option<u16> {
        self.port.or(443)
    }

    /// `Service "guard" in namespace "guard-system"`.
    pub fn describe(&self) -> String {
        format!("Service {} in namespace {}", quote(&self.name), quote(&self.namespace))
    }
}

/// An item of `status.conditions`.
#[derive(Deserialize)]
pub struct StatusCondition {
    r#type: Text,
    pub status: Text,
    pub reason: Text,
    pub message: Text,
}

/// The object's condition of this type, in an audit. A status in a file is only a copy.
pub fn live_condition(
    wanted: &str,
    request: &Request,
    cluster: &Cluster,
) -> Result<Option<StatusCondition>, Unreadable> {
    if cluster.venue() != Venue::Audit {
        return Ok(None);
    }
    let conditions: Vec<StatusCondition> =
        request.object.read_at(&path!["status", "conditions"])?;
    Ok(conditions.into_iter().find(|condition| condition.r#type == wanted))
}
