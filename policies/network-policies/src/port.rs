//! Ports, as rules open them and as pods serve them.

use std::fmt;

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub enum PortRef {
    Number(u16),
    Name(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "Text")]
pub enum Protocol {
    #[default]
    Tcp,
    Udp,
    Sctp,
    /// A placeholder.
    Unknown,
}

impl From<Text> for Protocol {
    fn from(name: Text) -> Self {
        match name.as_str() {
            "" | "TCP" => Self::Tcp,
            "UDP" => Self::Udp,
            "SCTP" => Self::Sctp,
            _ => Self::Unknown,
        }
    }
}

/// An entry of a rule's `ports`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Opening {
    pub protocol: Protocol,
    /// Without one, every port of the protocol is open.
    pub port: Lenient<PortRef>,
    pub end_port: Lenient<u16>,
}

/// A port on which a pod gets traffic.
#[derive(Clone, Deserialize)]
pub struct PodPort {
    #[serde(rename = "containerPort", default)]
    pub number: Lenient<u16>,
    pub name: Text,
    #[serde(default)]
    pub protocol: Protocol,
}

impl Opening {
    /// The number, if it opens just one.
    pub fn number(&self) -> Option<u16> {
        match (&self.port, self.end_port) {
            (Lenient::Given(PortRef::Number(number)), Lenient::Absent) => Some(*number),
            _ => None,
        }
    }

    pub fn name(&self) -> Option<&str> {
        match &self.port {
            Lenient::Given(PortRef::Name(name)) if !is_placeholder(name) => Some(name),
            _ => None,
        }
    }

    /// Whatever is still to be filled in may match.
    pub fn may_open(&self, port: &PodPort) -> bool {
        let protocols = [self.protocol, port.protocol];
        if self.protocol != port.protocol && !protocols.contains(&Protocol::Unknown) {
            return false;
        }
        match (&self.port, port.number) {
            (Lenient::Given(PortRef::Name(name)), _) => {
                *name == *port.name || is_placeholder(name) || is_placeholder(&port.name)
            }
            (Lenient::Given(PortRef::Number(first)), Lenient::Given(number)) => {
                (*first..=self.end_port.or(*first).unwrap_or(u16::MAX)).contains(&number)
            }
            _ => true,
        }
    }
}

impl PodPort {
    pub fn numbered(number: u16, protocol: Protocol) -> Self {
        Self { number: Lenient::Given(number), name: Text::default(), protocol }
    }
}

/// Its number, or else its name.
impl fmt::Display for PodPort {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.number {
            Lenient::Given(number) => number.fmt(f),
            _ => quote(&self.name).fmt(f),
        }
    }
}
