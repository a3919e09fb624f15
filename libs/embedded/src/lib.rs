//! One budget for all the files, patches and free-form values that an object embeds.
//!
//! Parsing them costs far more than reading the object, and aliases or compression multiply a
//! small request. Kubewarden turns a missed deadline into a denial. So a check makes one
//! [`Budget`], and parses nothing without it. What does not fit becomes `not-checked`.
//!
//! ```
//! use pitfall_embedded::{Budget, Error};
//!
//! let budget = Budget::default();
//! assert_eq!(budget.yaml_to_json("a: on")?, r#"{"a":true}"#);
//! assert_eq!(budget.yaml_to_json(&"#".repeat(Budget::BYTES)), Err(Error::OverBudget));
//! # Ok::<(), Error>(())
//! ```

mod lines;

use std::cell::Cell;
use std::fmt;

use pitfall_sdk::Path;
use pitfall_sdk::declaration::Venue;
use pitfall_sdk::view::{self, Unreadable};
use pitfall_yaml::{Allowance, Cause, Fault, Node, Reader};
use serde::Deserialize;

pub use lines::Lines;

pub struct Budget {
    /// How many times [`Budget::BYTES`] and [`Budget::VALUES`] it began with.
    scale: usize,
    bytes: Cell<usize>,
    yaml: Cell<Allowance>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    OverBudget,
    Yaml(pitfall_yaml::Error),
}

impl Default for Budget {
    fn default() -> Self {
        Self::scaled(1)
    }
}

impl Budget {
    /// How much text is parsed, and how much YAML's aliases may add to it. Real objects hold a tenth.
    pub const BYTES: usize = 256 << 10;
    /// How many keys and values the YAML may spell out.
    pub const VALUES: usize = 25_000;
    /// Even an empty text costs the setting up of a parser.
    const LEAST_CHARGE: usize = 64;

    /// Files and audits have no deadline. This takes in the largest object that a cluster stores.
    const OFFLINE_SCALE: usize = 16;

    /// For a policy that parses whole files, such as dashboards, which are often large and sound.
    pub fn for_venue(venue: Venue) -> Self {
        Self::scaled(if venue == Venue::Admission { 1 } else { Self::OFFLINE_SCALE })
    }

    fn scaled(scale: usize) -> Self {
        let (bytes, values) = (Self::BYTES * scale, Self::VALUES * scale);
        let yaml = Allowance { aliases: bytes, retries: bytes, values };
        Self { scale, bytes: Cell::new(bytes), yaml: Cell::new(yaml) }
    }

    /// Says that the text at `path` does not fit this budget.
    pub fn exceeded_at(&self, path: &Path) -> Unreadable {
        Unreadable::new(path.clone(), past_the_limit(self.scale))
    }

    pub fn bytes_left(&self) -> usize {
        self.bytes.get()
    }

    /// Pays for a text before it is parsed. One that does not fit costs nothing.
    pub fn spend(&self, bytes: usize) -> Result<(), Error> {
        let left = self.bytes_left().checked_sub(bytes.max(Self::LEAST_CHARGE));
        self.bytes.set(left.ok_or(Error::OverBudget)?);
        Ok(())
    }

    /// Decodes the free-form JSON at `path`.
    pub fn read_json<'a, T: Deserialize<'a>>(
        &self,
        json: &'a str,
        path: &Path,
    ) -> Result<T, Unreadable> {
        self.spend(json.len()).map_err(|error| error.at(path))?;
        view::read(json).map_err(|error| error.within(path))
    }

    /// Like [`pitfall_yaml::to_json`].
    pub fn yaml_to_json(&self, text: &str) -> Result<String, Error> {
        Ok(self.yaml_configuration(text)?.to_json())
    }

    /// The first document alone, as Go programs read a configuration file.
    pub fn yaml_configuration<'a>(&self, text: &'a str) -> Result<Node<'a>, Error> {
        self.read_yaml(text, Reader::configuration)
    }

    /// Each document of a stream.
    pub fn yaml_documents<'a>(&self, text: &'a str) -> Result<Vec<Node<'a>>, Error> {
        self.read_yaml(text, |reader| {
            let documents = pitfall_yaml::split(text);
            documents.map(|span| Ok(reader.document(span)?.root)).collect()
        })
    }

    fn read_yaml<'a, T>(
        &self,
        text: &'a str,
        read: impl FnOnce(&mut Reader<'a>) -> Result<T, Fault>,
    ) -> Result<T, Error> {
        self.spend(text.len())?;
        let mut reader = Reader::within(text, self.yaml.get());
        let result = read(&mut reader);
        self.yaml.set(reader.allowance());
        result.map_err(|fault| match fault.cause {
            Cause::TooManyValues | Cause::TooManyAliases => Error::OverBudget,
            _ => Error::Yaml(fault.locate(text)),
        })
    }
}

impl Error {
    /// As a fault of the field that holds the text.
    pub fn at(&self, path: &Path) -> Unreadable {
        Unreadable::new(path.clone(), self.to_string())
    }
}

/// Continues the path of the field that holds the text.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OverBudget => f.write_str(&past_the_limit(1)),
            Self::Yaml(error) => write!(f, "is not valid YAML ({error})"),
        }
    }
}

impl std::error::Error for Error {}

fn past_the_limit(scale: usize) -> String {
    let (kibibytes, values) = ((Budget::BYTES * scale) >> 10, Budget::VALUES * scale);
    format!("takes what is embedded past the limit of {kibibytes} KiB or {values} values")
}
