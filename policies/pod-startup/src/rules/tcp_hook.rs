use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::handler::handlers;
use crate::pod::Pod;

pub const CODE: Code =
    Code::deny("tcp-hook", "A lifecycle hook uses `tcpSocket`, which no kubelet can run.")
        .evidence(Evidence::FromSource);

pub fn check(pod: &Pod, findings: &mut Findings) {
    for container in &pod.containers {
        for handler in handlers(container) {
            if handler.is_hook() && handler.action.tcp_socket.is_some() {
                findings
                    .add(
                        CODE,
                        handler.path().at("tcpSocket"),
                        format!("always fails in a hook, so {}.", handler.consequence()),
                        "Use exec, httpGet or sleep.",
                    )
                    .certain_if(handler.is_essential(pod))
                    .identified_by(quote(&container.name));
            }
        }
    }
}
