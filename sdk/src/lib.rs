//! What a Pitfall policy is written against.
//!
//! A policy is its settings type, a [`Declaration`], and one pure function, [`Policy::check`].
//! The sdk supplies the rest: which requests pass unseen, what an update inherits from the old
//! object, what happens when a look-up fails, and how findings become a response.
//!
//! ```
//! use pitfall_sdk::prelude::*;
//!
//! const NO_REPLICAS: Code = Code::warn("no-replicas", "A Deployment is scaled to zero.");
//!
//! /// The policy's own settings; this one has none.
//! #[derive(Deserialize, JsonSchema)]
//! #[serde(deny_unknown_fields)]
//! struct IdleDeployments {}
//!
//! #[derive(Deserialize)]
//! struct Deployment {
//!     spec: OrEmpty<Spec>,
//! }
//!
//! #[derive(Default, Deserialize)]
//! struct Spec {
//!     replicas: Option<u32>,
//! }
//!
//! impl Policy for IdleDeployments {
//!     const README: &str = "# idle-deployments";
//!     const DECLARATION: &Declaration = &Declaration {
//!         id: "idle-deployments",
//!         summary: "Deployments that run nothing",
//!         judges: Kinds::Only(&[api::DEPLOYMENT]),
//!         codes: &[NO_REPLICAS],
//!         ..Declaration::DEFAULT
//!     };
//!
//!     fn check(&self, request: &Request, _: &Cluster, report: &mut Report) -> Checked {
//!         let deployment: Deployment = request.object.read()?;
//!         if deployment.spec.replicas == Some(0) {
//!             report.add(
//!                 NO_REPLICAS,
//!                 path!["spec", "replicas"],
//!                 "is 0, so no pod serves requests.",
//!                 "Scale it up, or delete it.",
//!             );
//!         }
//!         Ok(())
//!     }
//! }
//!
//! let policy = pitfall_sdk::Configured::new::<IdleDeployments>("{}").unwrap();
//! let request = Request::create("apps/v1", "Deployment", r#"{"spec": {"replicas": 0}}"#);
//! let judgement = policy.judge(&request, &Cluster::new(&pitfall_sdk::cluster::NoCluster));
//! assert_eq!(
//!     judgement.findings[0].to_string(),
//!     "idle-deployments/no-replicas: spec.replicas is 0, so no pod serves requests. \
//!      Scale it up, or delete it."
//! );
//! ```

pub mod api;
mod bundle;
pub mod cluster;
pub mod declaration;
mod decode;
pub mod diagnosis;
pub mod finding;
pub mod flags;
#[cfg(any(test, all(feature = "module", target_arch = "wasm32")))]
mod items;
pub mod join;
mod judge;
pub mod labels;
#[cfg(all(feature = "module", target_arch = "wasm32"))]
#[doc(hidden)]
pub mod module;
mod object;
pub mod origin;
pub mod outline;
mod path;
mod policy;
mod raw;
mod related;
mod request;
pub mod secret;
pub mod selector;
pub mod settings;
pub mod text;
pub mod verdict;
mod version;
pub mod view;

pub use api::Api;
pub use bundle::Bundle;
pub use cluster::Cluster;
pub use declaration::Declaration;
pub use finding::{Finding, Level, Report};
pub use judge::{Configured, Judgement};
pub use object::{Metadata, Object};
pub use path::{Path, Segment};
pub use policy::{Checked, Linked, Policy};
pub use related::Related;
pub use request::{GroupVersionKind, Operation, Request};
pub use version::Version;

/// Everything that a typical policy names.
pub mod prelude {
    pub use schemars::JsonSchema;
    pub use serde::Deserialize;

    pub use crate::cluster::{Listed, Lookup};
    pub use crate::declaration::{Code, Condition, Evidence, Kinds, Route, Symptom, Venue};
    pub use crate::join::{Joinable, Neighbour, Presence};
    pub use crate::labels::Labels;
    pub use crate::selector::Selector;
    pub use crate::text::{nearest, quote};
    pub use crate::view::{Lenient, List, OrEmpty, Text, Unreadable};
    pub use crate::{
        Api, Checked, Cluster, Declaration, Metadata, Object, Operation, Path, Policy, Report,
        Request, Version, api, path,
    };
}

/// Gives a policy crate its waPC entry point, when it is built as a module of its own.
#[cfg(all(feature = "module", not(feature = "bundle"), target_arch = "wasm32"))]
#[macro_export]
macro_rules! module {
    ($policy:ty) => {
        #[allow(unsafe_code, reason = "the host finds this function by name")]
        #[unsafe(no_mangle)]
        extern "C" fn wapc_init() {
            $crate::module::register::<$policy>();
        }
    };
}

/// Gives a policy crate its waPC entry point, when it is built as a module of its own.
#[cfg(not(all(feature = "module", not(feature = "bundle"), target_arch = "wasm32")))]
#[macro_export]
macro_rules! module {
    ($policy:ty) => {};
}

/// Gives a constant [`Bundle`] its waPC entry point, when it is built as a module.
#[cfg(all(feature = "bundle", target_arch = "wasm32"))]
#[macro_export]
macro_rules! bundle {
    ($bundle:expr) => {
        #[allow(unsafe_code, reason = "the host finds this function by name")]
        #[unsafe(no_mangle)]
        extern "C" fn wapc_init() {
            $crate::module::register_functions(
                |payload| $crate::module::validate_bundle(&$bundle, payload),
                |payload| $crate::module::validate_bundle_settings(&$bundle, payload),
            );
        }
    };
}

/// Gives a constant [`Bundle`] its waPC entry point, when it is built as a module.
#[cfg(not(all(feature = "bundle", target_arch = "wasm32")))]
#[macro_export]
macro_rules! bundle {
    ($bundle:expr) => {};
}
