//! The variable `GOMEMLIMIT`, as Go's runtime reads it.

use pitfall_sdk::prelude::*;
use pitfall_workloads::Workload;

use crate::written::Written;

const NAME: &str = "GOMEMLIMIT";

/// One container's `GOMEMLIMIT`.
pub struct GoMemoryLimit {
    /// Of its entry in `env`.
    pub path: Path,
    pub value: Option<String>,
    /// Set if the downward API gives it the container's memory, divided by this.
    pub divisor: Option<Written>,
}

#[derive(Deserialize)]
struct Container {
    env: Lenient<Vec<Lenient<Variable>>>,
    command: Lenient<Vec<Lenient<String>>>,
    args: Lenient<Vec<Lenient<String>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Variable {
    name: Text,
    value: Lenient<String>,
    value_from: OrEmpty<ValueSource>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ValueSource {
    resource_field_ref: OrEmpty<ResourceField>,
}

#[derive(Default, Deserialize)]
struct ResourceField {
    resource: Text,
    divisor: Lenient<Written>,
}

impl GoMemoryLimit {
    pub fn read(workload: &Workload, object: &Object) -> Result<Vec<Self>, Unreadable> {
        // A search is far cheaper than reading every variable.
        if !object.json().contains(NAME) {
            return Ok(Vec::new());
        }
        let containers = workload.containers::<Container>(object)?;
        Ok(containers.iter().filter_map(|container| Self::of(container, &container.path)).collect())
    }

    fn of(container: &Container, path: &Path) -> Option<Self> {
        // A script that names the variable may give it another value.
        let lists = [&container.command, &container.args].into_iter().filter_map(Lenient::given);
        if lists.flatten().filter_map(Lenient::given).any(|word| word.contains(NAME)) {
            return None;
        }
        // Of two entries with one name, the last counts.
        let (index, variable) = (container.env.given()?.iter().enumerate().rev())
            .filter_map(|(index, variable)| Some((index, variable.given()?)))
            .find(|(_, variable)| variable.name == NAME)?;
        let field = &variable.value_from.resource_field_ref;
        Some(Self {
            path: path.join(&path!["env", index]),
            value: variable.value.given().cloned(),
            divisor: field.divisor.given().filter(|_| field.resource.ends_with(".memory")).cloned(),
        })
    }
}

/// Go takes a whole number, followed by nothing, `B`, `KiB`, `MiB`, `GiB` or `TiB`.
pub fn parse_bytes(text: &str) -> Option<i64> {
    let units = [("KiB", 10), ("MiB", 20), ("GiB", 30), ("TiB", 40), ("B", 0), ("", 0)];
    let (number, power) =
        units.into_iter().find_map(|(unit, power)| Some((text.strip_suffix(unit)?, power)))?;
    number.parse::<i64>().ok().filter(|number| *number >= 0)?.checked_mul(1 << power)
}

#[cfg(test)]
mod tests {
    use super::parse_bytes;

    #[test]
    fn go_takes_whole_numbers_with_its_own_units() {
        for (text, bytes) in [("0", 0), ("7B", 7), ("409MiB", 409 << 20), ("2TiB", 2 << 40)] {
            assert_eq!(parse_bytes(text), Some(bytes), "{text}");
        }
        for text in
            ["409Mi", "1G", "500MB", "1.5GiB", "1 GiB", "1gib", "MiB", "-1", "1e9", "9999999TiB"]
        {
            assert_eq!(parse_bytes(text), None, "{text}");
        }
    }
}
