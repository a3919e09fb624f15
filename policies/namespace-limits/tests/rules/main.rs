//! Each rule on the shapes that the cases do not show.

mod limit_ranges;
mod pod_security;
mod quotas;
#[path = "../../../../libs/workloads/tests/support/rules.rs"]
mod support;

type Tested = pitfall_namespace_limits::NamespaceLimits;
