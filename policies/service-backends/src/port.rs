//! Ports, as Services, containers and probes give them.

use pitfall_sdk::prelude::*;

/// How a Service or a probe refers to a container's port.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub enum PortRef {
    Number(u16),
    Name(String),
}

/// Without one, a port's protocol is TCP.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Protocol(Option<String>);

impl Protocol {
    pub fn as_str(&self) -> &str {
        self.0.as_deref().filter(|name| !name.is_empty()).unwrap_or("TCP")
    }
}

impl PartialEq for Protocol {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ContainerPort {
    pub name: Text,
    pub container_port: Lenient<u16>,
    #[serde(default)]
    pub protocol: Protocol,
}

impl ContainerPort {
    pub fn number(&self) -> Option<u16> {
        self.container_port.given().copied()
    }

    pub fn is(&self, port: &PortRef) -> bool {
        match port {
            PortRef::Number(number) => self.number() == Some(*number),
            PortRef::Name(name) => *self.name == *name,
        }
    }
}

/// If not, it is a placeholder, or something that the API server refuses with a clear error.
pub fn is_port_name(name: &str) -> bool {
    name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
        && name.bytes().any(|byte| byte.is_ascii_lowercase())
}
