//! Each rule on the shapes that the cases do not show.

mod limit_ranges;
mod pod_security;
mod quotas;
mod support;
