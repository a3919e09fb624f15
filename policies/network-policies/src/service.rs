//! A Service, by the ports that it translates.

use pitfall_sdk::prelude::*;

use crate::pods::Pods;
use crate::port::{PodPort, PortRef, Protocol};

pub struct Service {
    selector: Selector,
    pub ports: Vec<ServicePort>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ServicePort {
    pub name: Text,
    pub port: Lenient<u16>,
    target_port: Lenient<PortRef>,
    #[serde(default)]
    pub protocol: Protocol,
}

#[derive(Default, Deserialize)]
struct Spec {
    #[serde(default)]
    selector: Labels,
    ports: List<ServicePort>,
    r#type: Text,
}

impl Joinable for Service {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::SERVICE).offline_only()];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let Spec { selector, ports, r#type } = object.read_at(&path!["spec"])?;
        let selects = !selector.is_empty() && r#type != "ExternalName";
        let selector = Selector { match_labels: selector, ..Selector::default() };
        Ok(selects.then_some(Self { selector, ports: ports.0 }))
    }

    fn selector(&self) -> Option<&Selector> {
        Some(&self.selector)
    }
}

impl ServicePort {
    /// The port on which its traffic arrives at these pods.
    pub fn target(&self, pods: &Pods) -> Option<PodPort> {
        let target = match &self.target_port {
            Lenient::Absent | Lenient::Given(PortRef::Number(0)) => {
                &PortRef::Number(*self.port.given()?)
            }
            Lenient::Given(target) => target,
            Lenient::Unknown => return None,
        };
        pods.resolve(target, self.protocol)
    }
}
