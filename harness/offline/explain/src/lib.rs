//! Recognises a pitfall from the error it causes, and describes policies and their codes.
//!
//! All that it knows comes from the policies' declarations.

mod answer;
mod log;
mod pages;
mod symptoms;
mod topic;

pub use answer::{Answer, answer};
pub use symptoms::{Match, recognise};
