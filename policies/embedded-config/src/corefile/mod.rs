//! CoreDNS's configuration, as far as its structure goes. No plugin's options are known here.

mod address;
mod parser;
mod token;

pub use address::{Zone, upstream};
pub use parser::{Fault, Mistake, parse};

/// A server block.
#[derive(Debug)]
pub struct Server<'a> {
    /// As written, each with its line.
    pub zones: Vec<(&'a str, usize)>,
    pub plugins: Vec<Plugin<'a>>,
}

#[derive(Debug)]
pub struct Plugin<'a> {
    pub name: &'a str,
    /// Counted from 1.
    pub line: usize,
    /// The words after its name, up to its block.
    pub arguments: Vec<&'a str>,
    /// The first word of each line of its block.
    pub options: Vec<&'a str>,
}

impl<'a> Server<'a> {
    pub fn plugins_named(&self, name: &str) -> impl Iterator<Item = &Plugin<'a>> {
        self.plugins.iter().filter(move |plugin| plugin.name == name)
    }

    /// Whether it has one of these plugins, or may get one from an import or a variable.
    pub fn may_have(&self, names: &[&str]) -> bool {
        self.plugins.iter().any(|Plugin { name, .. }| {
            names.contains(name) || *name == "import" || token::has_variable(name)
        })
    }
}
