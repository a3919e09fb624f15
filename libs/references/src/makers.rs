//! The kinds of the objects that may make something of a given kind, name and namespace.

use std::collections::BTreeSet;

/// Stands for any kind, and for any namespace.
pub(crate) const ANY: &str = "";

/// For an object in no known namespace. Else it would take time for each namespace of the run.
const MAX_MAKERS: usize = 16;

/// One flat set, since each string of an operator's resource gets a row.
#[derive(Default)]
pub(crate) struct Makers(BTreeSet<Row>);

/// The fields are in the order in which they are searched.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Row {
    text: String,
    makes: String,
    namespace: String,
    maker_kind: String,
}

impl Row {
    fn new(makes: &str, text: &str, namespace: &str, maker_kind: &str) -> Self {
        let [text, makes, namespace, maker_kind] =
            [text, makes, namespace, maker_kind].map(String::from);
        Self { text, makes, namespace, maker_kind }
    }
}

impl Makers {
    pub fn add(&mut self, makes: &str, text: &str, namespace: &str, maker_kind: &str) {
        self.0.insert(Row::new(makes, text, namespace, maker_kind));
    }

    /// The kinds that were added for `makes` and `text`, in `namespace` or in any.
    pub fn of(&self, makes: &str, text: &str, namespace: &str) -> impl Iterator<Item = &str> {
        let from = |namespace| {
            let rows = self.0.range(Row::new(makes, text, namespace, "")..);
            rows.take_while(|row| row.text == text && row.makes == makes)
        };
        let rows: Vec<_> = if namespace == ANY {
            from(ANY).take(MAX_MAKERS).collect()
        } else {
            let within = |own| from(own).take_while(move |row| row.namespace == own);
            within(namespace).chain(within(ANY)).collect()
        };
        rows.into_iter().map(|row| row.maker_kind.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_maker_counts_for_its_own_kind_name_and_namespace() {
        let mut makers = Makers::default();
        makers.add("Secret", "db", "east", "Certificate");
        makers.add("Secret", "db", "east", "Certificate");
        makers.add("Secret", "db", "west", "SealedSecret");
        makers.add("Secret", "db", ANY, "Bundle");
        makers.add("Secret", "db-2", "east", "Neighbour");
        makers.add("Service", "db", "east", "Neighbour");
        let of = |name, namespace| Vec::from_iter(makers.of("Secret", name, namespace));
        assert_eq!(of("db", "east"), ["Certificate", "Bundle"]);
        assert_eq!(of("db", "north"), ["Bundle"]);
        assert_eq!(of("db", ANY), ["Bundle", "Certificate", "SealedSecret"]);
        assert_eq!(of("d", ANY), [""; 0]);
    }
}
