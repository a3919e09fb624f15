//! Recognises a pitfall from the error it causes, and describes policies and their codes.
//!
//! All that it knows comes from the policies' declarations and pages.

mod answer;
mod log;
mod pages;
mod symptoms;
mod topic;

pub use answer::{Answer, answer};
pub use pages::Manual;
pub use symptoms::{Match, recognise};
