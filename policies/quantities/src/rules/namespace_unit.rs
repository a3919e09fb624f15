use pitfall_sdk::prelude::*;

use crate::namespace::{Bound, Role};

pub const CODE: Code = Code::warn(
    "namespace-unit",
    "A LimitRange or a ResourceQuota has memory or storage in bytes, or CPUs in millions.",
)
.evidence(Evidence::Reproduced);

pub fn check(bounds: &[Bound], report: &mut Report) {
    for Bound { path, role, resource, amount } in bounds {
        let (reading, harm, remedy) = match resource.as_str() {
            "memory" | "storage" | "ephemeral-storage" if amount.is_under_megabyte() => {
                let harm = match role {
                    Role::Quota | Role::Maximum => "so whatever asks for more is refused",
                    Role::DefaultLimit => "so a container without a limit of its own cannot run",
                    Role::DefaultRequest => "so a container without a request reserves nothing",
                    // People write a small whole number to demand that there be a request.
                    Role::Minimum if amount.value.is_whole() => continue,
                    Role::Minimum => "so it bounds nothing",
                };
                (amount.as_bytes(), harm, amount.remedy_for_bytes())
            }
            "cpu" if amount.is_millions_of_cpus() => {
                let harm = match role {
                    // These may be huge on purpose.
                    Role::Quota | Role::Maximum => continue,
                    Role::DefaultLimit => "so it is not the limit that was meant",
                    Role::DefaultRequest => "so a pod without a request of its own stays Pending",
                    Role::Minimum => "so whatever asks for less is refused",
                };
                (amount.as_cpus(), harm, amount.remedy_for_cpus())
            }
            _ => continue,
        };
        report.add(CODE, path.clone(), format!("{reading}, {harm}."), remedy);
    }
}
