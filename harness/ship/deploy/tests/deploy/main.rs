//! The generated files, under the programs that read them: helm, kubectl, opa and actionlint.

mod gatekeeper;
mod kubewarden;
mod promises;
mod rego;
mod release;
mod support;
