//! YAML as kubectl reads it: YAML 1.1 with the habits of Go's library, turned into JSON.
//!
//! Most callers need only [`documents`] and [`to_json`], and read the result with `serde_json`.
//! [`Reader`] and [`Node`] are for those that also need positions, or tighter limits. Policies go
//! through `pitfall-embedded`, which sets such limits.
//!
//! ```
//! let json = pitfall_yaml::to_json("enabled: on\nmode: 0644\nversion: 1.10")?;
//! assert_eq!(json, r#"{"enabled":true,"mode":420,"version":1.1}"#);
//! # Ok::<(), pitfall_yaml::Error>(())
//! ```

mod builder;
mod dialect;
mod error;
mod node;
mod reader;
mod scalar;
mod split;

pub use error::{Cause, Error, Fault};
pub use node::{Entry, Node, Span, Value};
pub use reader::{Allowance, Document, Item, MAX_DEPTH, MAX_VALUES, Reader, Sink};
pub use split::split;

/// The JSON text of each document in a stream, as `kubectl apply` would send it.
///
/// Empty and null documents are left out. Keys are sorted, and none is repeated.
pub fn documents(text: &str) -> Result<Vec<String>, Error> {
    let mut reader = Reader::new(text);
    let mut documents = Vec::new();
    for span in split(text) {
        let document = reader.document(span).map_err(|fault| fault.locate(text))?;
        if !matches!(document.root.value, Value::Null) {
            documents.push(document.root.to_json());
        }
    }
    Ok(documents)
}

/// The JSON text of the first document alone, or `null` if there is none.
///
/// This is how Go programs read a configuration file, such as the kubelet's or Helm's values.
pub fn to_json(text: &str) -> Result<String, Error> {
    match Reader::new(text).configuration() {
        Ok(root) => Ok(root.to_json()),
        Err(fault) => Err(fault.locate(text)),
    }
}
