//! Each rule on the shapes that the cases do not show.

mod autoscaler;
mod metrics;
mod rivals;
#[path = "../../../../libs/workloads/tests/support/rules.rs"]
mod support;
mod targets;

type Tested = pitfall_autoscalers::Autoscalers;
