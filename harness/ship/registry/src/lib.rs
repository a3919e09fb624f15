//! Pushes policy modules to an OCI registry, in the layout that Kubewarden pulls.

mod artifact;
mod credentials;
mod destination;
mod error;
mod failure;
mod http;
mod registry;
mod session;

pub use artifact::Artifact;
pub use destination::Destination;
pub use error::Error;
pub use registry::{Change, Options, Plan, Registry};
