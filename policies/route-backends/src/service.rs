//! A Service's ports.

use std::collections::BTreeSet;
use std::fmt;

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(untagged)]
pub enum PortRef {
    Number(u16),
    Name(String),
}

impl PortRef {
    /// `None` for a placeholder, and for what stands for no port.
    pub fn settled(self) -> Option<Self> {
        match self {
            Self::Number(0) => None,
            Self::Name(name) if name.is_empty() || is_placeholder(&name) => None,
            Self::Name(name) => Some(name.parse().map_or(Self::Name(name), Self::Number)),
            number => Some(number),
        }
    }
}

impl fmt::Display for PortRef {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => f.write_str(&quote(name)),
        }
    }
}

#[derive(Default, PartialEq, Eq)]
pub struct Service {
    /// The numbers and names of its ports. Empty if any port will do, or one is not known.
    pub ports: BTreeSet<PortRef>,
    /// The pods' ports that they lead to.
    pub targets: BTreeSet<PortRef>,
    pub has_selector: bool,
}

#[derive(Default, Deserialize)]
struct Spec {
    ports: List<Port>,
    r#type: Text,
    #[serde(default)]
    selector: Labels,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Port {
    name: Lenient<String>,
    port: Lenient<u16>,
    target_port: Lenient<PortRef>,
}

impl Joinable for Service {
    // The fields are those that service-backends asks for, so that the two share one list.
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::SERVICE).fields(&[
        "spec.clusterIP",
        "spec.ports",
        "spec.selector",
        "spec.type",
    ])];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        Ok(Some(Self::of(object.read_at(&path!["spec"])?).unwrap_or_default()))
    }
}

impl Service {
    fn of(spec: Spec) -> Option<Self> {
        if spec.r#type == "ExternalName" {
            return None;
        }
        let mut service = Self { has_selector: !spec.selector.is_empty(), ..Self::default() };
        for Port { name, port, target_port } in spec.ports.0 {
            let number = PortRef::Number(*port.given()?);
            let name = name.or(String::new())?;
            if !name.is_empty() {
                service.ports.insert(PortRef::Name(name).settled()?);
            }
            service.targets.insert(match target_port.or(PortRef::Number(0))? {
                PortRef::Number(0) => number.clone(),
                target => target.settled()?,
            });
            service.ports.insert(number);
        }
        Some(service)
    }
}
