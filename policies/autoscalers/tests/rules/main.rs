//! Each rule on the shapes that the cases do not show.

mod autoscaler;
mod metrics;
mod rivals;
mod support;
mod targets;
