//! Each rule against the shapes of its fault, and against what only looks like it.

mod commands;
mod containers;
mod images;
mod large;
mod pods;
mod support;
mod volumes;
mod workloads;
