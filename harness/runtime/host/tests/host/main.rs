//! The host against small guests written in WebAssembly text.

mod cluster;
mod failures;
mod guest;
mod host_calls;
mod metadata;
mod replies;
