//! The generated files, under the programs that read them: helm, kubectl, opa and actionlint.

mod everyday;
mod gatekeeper;
mod kubewarden;
mod promises;
mod rego;
mod release;
mod released;
mod support;
