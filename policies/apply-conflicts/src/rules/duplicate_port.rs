use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;

use crate::subject::Subject;

pub const CODE: Code =
    Code::warn("duplicate-port", "A container declares one port and protocol twice.")
        .evidence(Evidence::Reproduced);

pub fn check(subject: &Subject, report: &mut Report) {
    // The API server refuses a Service that does, and says why.
    if subject.workload.is_none() {
        return;
    }
    for list in subject.lists.ports.values() {
        for (number, ports) in &list.groups {
            let mut first_of = BTreeMap::new();
            for port in ports {
                let first = *first_of.entry(&port.protocol).or_insert(port.index);
                if first == port.index {
                    continue;
                }
                let problem =
                    format!("repeats {number} of ports[{first}]: {}", subject.fate_of_duplicate());
                let remedy = "Keep one entry, and use its name wherever the other's was used. If the \
                              object is stored already, apply that change twice.";
                let path = list.path.at(port.index).at("containerPort");
                report.add(CODE, path, problem, remedy).identified_by(number.to_string());
            }
        }
    }
}
