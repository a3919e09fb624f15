//! What the objects of a run will make once they are applied.

use std::sync::Arc;

use pitfall_sdk::GroupVersionKind;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use serde_json::Value;

use crate::kinds::{self, CUSTOM_RESOURCES};
use crate::makers::{ANY, Makers};
use crate::names::word_runs;
use crate::operators::{self, Mentions, Typed};
use crate::producers::{BUILT_IN, ExtraProducer, Name, PRODUCERS, PROVIDED, Producer};
use crate::{Wanted, field};

/// Empty in an audit, where what was made is there to be seen.
#[derive(Default)]
pub struct Products {
    /// By whole name.
    named: Makers,
    /// By a run of words that the name holds.
    built_around: Makers,
    pub(crate) exact: Vec<Product>,
}

/// An object whose name a row gives.
#[derive(Clone)]
pub(crate) struct Product {
    pub kind: String,
    pub name: String,
    pub maker_kind: String,
    pub maker: Metadata,
}

impl Products {
    /// Reads the run once. `extra` must be the same at each call, as settings are.
    pub fn of(cluster: &Cluster, extra: &[ExtraProducer]) -> Arc<Self> {
        cluster.share(extra, |cluster| {
            let mut products = Self::default();
            if cluster.venue() != Venue::Files {
                return products;
            }
            let rows = PRODUCERS.iter().copied().chain(extra.iter().map(ExtraProducer::row));
            let rows: Vec<_> = rows.collect();
            for &api in BUILT_IN.iter().chain([&CUSTOM_RESOURCES]) {
                let read = |object: &Object, _| Ok(read_maker(api, object, &rows));
                for maker in cluster.list_optional_with(&Lookup::all(api), read) {
                    products.add(&maker, &rows);
                }
            }
            products
        })
    }

    /// Whether something may make the object, or fill it.
    pub fn may_include(&self, wanted: Wanted, request: &Request) -> bool {
        let has = |kind, counts: &dyn Fn(&str) -> bool| {
            self.named.of(kind, wanted.name, wanted.namespace).any(counts)
                || word_runs(wanted.name)
                    .any(|run| self.built_around.of(kind, run, wanted.namespace).any(counts))
        };
        // The kind under review names the object in order to use it.
        let is_other_kind = |kind: &str| kind != request.kind.kind;
        has(wanted.api.kind, &|_| true)
            || (!kinds::is_delivery(wanted.api) && has(ANY, &is_other_kind))
    }

    /// Whether a row of the producers names the object, as opposed to an operator that might.
    pub fn names(&self, wanted: Wanted) -> bool {
        self.named.of(wanted.api.kind, wanted.name, wanted.namespace).next().is_some()
    }

    /// Whether an operator's resource holds the name, to make the object or to use it.
    pub(crate) fn is_mentioned(&self, wanted: Wanted) -> bool {
        self.named.of(ANY, wanted.name, wanted.namespace).next().is_some()
    }

    /// Whether a cluster or a common installer makes an object of this name unasked.
    pub fn is_provided(wanted: Wanted) -> bool {
        PROVIDED.iter().any(|(api, names)| *api == wanted.api && names.contains(&wanted.name))
    }

    fn add(&mut self, maker: &Listed<Maker>, rows: &[Producer]) {
        let Maker { kind, object, mentions } = &maker.view;
        let own = &maker.metadata;
        let file = |makers: &mut Makers, makes: &str, text: &str, namespace: &str| {
            let namespace = if is_placeholder(namespace) { ANY } else { namespace };
            makers.add(makes, text, namespace, &kind.kind);
        };
        for row in rows.iter().filter(|row| row.is_for(kind) && row.holds_for(object)) {
            let namespace = if row.is_anywhere { ANY } else { own.namespace.as_str() };
            for name in row.names(object, &own.name) {
                if matches!(row.name, Name::Prefix(_)) {
                    file(&mut self.built_around, row.makes, name, namespace);
                    continue;
                }
                file(&mut self.named, row.makes, name, namespace);
                self.exact.push(Product {
                    kind: row.makes.into(),
                    name: name.into(),
                    maker_kind: kind.kind.clone(),
                    maker: own.clone(),
                });
            }
        }
        if let Some(Mentions { namespace, names, stems }) = mentions {
            let namespace = namespace.as_deref().unwrap_or(&own.namespace);
            file(&mut self.built_around, ANY, &own.name, namespace);
            for stem in stems {
                file(&mut self.built_around, ANY, stem, namespace);
            }
            for name in names {
                file(&mut self.named, ANY, name, namespace);
            }
        }
    }
}

struct Maker {
    kind: GroupVersionKind,
    /// Null unless a row may be for it.
    object: Value,
    /// Set if an operator may make anything for it.
    mentions: Option<Mentions>,
}

/// `None` for an object that makes nothing, which most built-in ones show without being decoded.
fn read_maker(api: Api, object: &Object, rows: &[Producer]) -> Option<Maker> {
    let kind = Typed::kind_of(object)?;
    let is_operated = api == CUSTOM_RESOURCES && operators::is_operated(&kind, object.json());
    let has_row = rows.iter().any(|row| row.is_for(&kind) && row.may_hold_for(object.json()));
    if !is_operated && !has_row {
        return None;
    }
    let mentions = is_operated.then(|| Mentions::of(object));
    let object = if has_row { object.read_whole().ok()? } else { Value::Null };
    Some(Maker { kind, object, mentions })
}

impl<'a> Producer<'a> {
    fn is_for(&self, kind: &GroupVersionKind) -> bool {
        self.kind == kind.kind && self.group == kind.group
    }

    fn may_hold_for(&self, json: &str) -> bool {
        let has_last_key = |field: &&str| {
            field
                .trim_end_matches(']')
                .rsplit(['.', '/'])
                .next()
                .is_some_and(|key| json.contains(key))
        };
        self.when.is_empty() || self.when.iter().any(has_last_key)
    }

    fn holds_for(&self, object: &Value) -> bool {
        self.when.is_empty() || self.when.iter().any(|when| !field::select(object, when).is_empty())
    }

    fn names(&self, object: &'a Value, own: &'a str) -> Vec<&'a str> {
        match self.name {
            Name::Own => vec![own],
            Name::Fixed(name) => vec![name],
            Name::Field(path) | Name::Prefix(path) => field::texts(object, path),
            Name::FieldOrOwn(path) => vec![field::texts(object, path).pop().unwrap_or(own)],
        }
    }
}
