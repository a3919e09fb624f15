//! The small languages inside a pod's strings. Nothing here knows of pods.

pub mod hosts;
pub mod image;
pub mod leftover;
pub mod shell;
pub mod variables;
