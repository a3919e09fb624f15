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

use std::cell::Cell;
use std::fmt;

use pitfall_sdk::Path;
use pitfall_sdk::view::{self, Unreadable};
use pitfall_yaml::{Allowance, Cause, Fault, Node, Reader};
use serde::Deserialize;

pub struct Budget {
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
        let yaml = Allowance { aliases: Self::BYTES, retries: Self::BYTES, values: Self::VALUES };
        Self { bytes: Cell::new(Self::BYTES), yaml: Cell::new(yaml) }
    }
}

impl Budget {
    /// How much text is parsed, and how much YAML's aliases may add to it. Real objects hold a tenth.
    pub const BYTES: usize = 256 << 10;
    /// How many keys and values the YAML may spell out.
    pub const VALUES: usize = 25_000;
    /// Even an empty text costs the setting up of a parser.
    const LEAST_CHARGE: usize = 64;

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
        self.read_yaml(text, |reader| Ok(reader.configuration()?.to_json()))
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
            Self::OverBudget => write!(
                f,
                "takes what is embedded past the limit of {} KiB or {} values",
                Budget::BYTES >> 10,
                Budget::VALUES
            ),
            Self::Yaml(error) => write!(f, "is not valid YAML ({error})"),
        }
    }
}

impl std::error::Error for Error {}
