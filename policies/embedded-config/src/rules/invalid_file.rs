use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use pitfall_embedded::Budget;
use pitfall_sdk::prelude::*;
use pitfall_sdk::secret;

use crate::syntax::{Fault, Format};

pub const CODE: Code = Code::warn(
    "invalid-file",
    "A `.json`, `.yaml`, `.yml` or `.toml` key of a ConfigMap or Secret does not parse.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::FromReports);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Plain,
    Base64,
}

const FIELDS: [(Api, &str, Encoding); 4] = [
    (api::CONFIG_MAP, "data", Encoding::Plain),
    (api::CONFIG_MAP, "binaryData", Encoding::Base64),
    (api::SECRET, "data", Encoding::Base64),
    (api::SECRET, "stringData", Encoding::Plain),
];

type Files = BTreeMap<String, Lenient<String>>;

pub fn check(request: &Request, budget: &Budget, report: &mut Report) -> Checked {
    for (api, field, encoding) in FIELDS.into_iter().filter(|(api, ..)| request.is(*api)) {
        let files: Lenient<Files> = request.object.read_at(&path![field])?;
        for (name, value) in files.or(Files::new()).unwrap_or_default() {
            let (Some(format), Some(text)) = (Format::of_file(&name), value.given()) else {
                continue;
            };
            let Some(text) = encoding.decode(text) else { continue };
            let path = path![field, name];
            let fault = format.fault(&text, budget).map_err(|_| budget.exceeded_at(&path))?;
            let Some(Fault { line, reason }) = fault else { continue };
            let result = "so the program that reads it is likely to fail";
            // Even a line's number tells something of a value.
            if api == api::SECRET || secret::may_be_in(&text) {
                let problem = format!("is not valid {format}, {result}.");
                let remedy = format!("Run the value through a {format} parser, and correct it.");
                report.add(CODE, path, problem, remedy);
                continue;
            }
            let problem = format!("is not valid {format} at its line {line} ({reason}), {result}.");
            let remedy = "Correct that line, or the one before it.";
            let finding = report.add(CODE, path, problem, remedy).identified_by("");
            if encoding == Encoding::Plain {
                finding.at_line_in_value(line);
            }
        }
    }
    Ok(())
}

impl Encoding {
    /// What is not base64 is for the API server to refuse, and what is not text may be compressed.
    fn decode(self, value: &str) -> Option<String> {
        match self {
            Self::Plain => Some(value.into()),
            Self::Base64 => {
                String::from_utf8(STANDARD.decode(value.replace(['\n', '\r'], "")).ok()?).ok()
            }
        }
    }
}
