//! kustomize says which file an object came from, but not which patch set a field. So the patches
//! are searched for the value, the last to apply first.

use std::path::Path as FilePath;
use std::sync::Arc;

use pitfall_check::ObjectName;
use pitfall_manifest::Object;
use pitfall_sdk::{Path, Segment, path};
use pitfall_sources::{Built, Image, Target};
use serde::Deserialize;
use serde_json::Value;

use super::field::Field;
use super::{Subject, Trace, Traced};
use crate::kustomize::{Layer, Patch, PatchText, is_kustomization};
use crate::{Plan, Unit};

struct Search<'a> {
    plan: &'a Plan,
    unit: &'a Unit,
    field: Field<'a>,
    /// The object, under its rendered and its written name.
    object: Built,
    /// The rendered and the written one.
    namespaces: Vec<&'a str>,
    labels: &'a Value,
    /// The field as the resource file has it.
    written: Option<&'a Value>,
}

pub(super) fn trace(plan: &Plan, unit: &Unit, top: &Layer, subject: &Subject) -> Option<Trace> {
    let rendered = subject.object();
    let json = parse(&rendered.json);
    let field = Field::new(&json, subject.path);

    let manifest =
        subject.source.filter(|file| !is_kustomization(file)).map(|file| plan.tree.manifest(file));
    let original = manifest.as_ref().and_then(|own| original_of(rendered, &own.objects));
    let original_json = original.map(|(_, object)| parse(&object.json));
    let reached = original_json.as_ref().map(|json| field.follow(0, json));

    let names = [rendered].into_iter().chain(original.map(|(_, object)| object));
    let object = Built {
        api_version: rendered.api_version.clone(),
        kind: rendered.kind.clone(),
        names: names.clone().map(|object| object.name.clone()).collect(),
        json: None,
    };
    let written = reached.as_ref().filter(|own| own.is_whole).map(|own| own.value);
    let namespaces = names.map(|object| object.namespace.as_str()).collect();
    let labels = &json["metadata"]["labels"];
    let search = Search { plan, unit, field, object, namespaces, labels, written };

    let in_steps =
        || layers_over(top, subject.source).into_iter().find_map(|layer| search.in_layer(layer));
    let in_resource = || {
        let (file, (index, _), reached) = (subject.source?, original?, reached.as_ref()?);
        let mut traced = Traced::field(&plan.tree, file, index, &reached.path)?;
        traced.field.take_if(|_| written != Some(search.field.value()));
        Some(traced)
    };
    let generator = search.generator(top, subject.source);
    let in_generator = || {
        let (layer, path, _) = generator.as_ref()?;
        Some(Traced { field: None, ..search.in_kustomization(layer, path)? })
    };
    let at = in_steps().or_else(in_resource).or_else(in_generator)?;
    // A generated name ends in a hash of the content.
    let generated = generator.and_then(|(_, _, name)| name).map(|name| ObjectName {
        name: Some(name.into()),
        namespace: None,
        ..ObjectName::of(rendered)
    });
    let name = original.map(|(_, own)| ObjectName::of(own)).or(generated);
    Some(Trace { at, resource: subject.source.map(Into::into).zip(name), cause: None })
}

fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap_or_default()
}

/// The object of a resource file that was rendered so. Its name may have gained a prefix or a suffix.
fn original_of<'o>(rendered: &Object, objects: &'o [Object]) -> Option<(usize, &'o Object)> {
    let of_kind = objects.iter().enumerate().filter(|(_, own)| own.kind == rendered.kind);
    of_kind.rev().max_by_key(|(_, own)| {
        let is_named = rendered.name.contains(&own.name);
        (is_named, if is_named { own.name.len() } else { 0 }, own.namespace == rendered.namespace)
    })
}

/// The layers whose steps reach the objects of `source`, the last to apply first.
fn layers_over<'l>(top: &'l Layer, source: Option<&FilePath>) -> Vec<&'l Layer> {
    let has_it = |layer: &Layer| {
        source.is_none_or(|file| {
            layer.file.as_deref() == Some(file) || layer.inputs().contains(&file)
        })
    };
    let mut layers = Vec::new();
    let mut next = Some(top);
    while let Some(layer) = next {
        layers.extend(layer.with_components());
        // Ours is written into the folder's own, whose steps so reach our components.
        layers
            .extend(layer.bases.iter().map(Arc::as_ref).filter(|base| base.folder == layer.folder));
        next = layer.included().find(|included| has_it(included));
    }
    layers
}

impl Search<'_> {
    fn in_layer(&self, layer: &Layer) -> Option<Traced> {
        let is_changed = self.written.is_none_or(|written| !self.field.comes_from(written));
        let in_settings = self.setting_in(&layer.written).filter(|_| is_changed);
        if let Some(traced) = in_settings.and_then(|path| self.in_kustomization(layer, &path)) {
            return Some(Traced { field: None, ..traced });
        }
        layer.patches.iter().rev().find_map(|patch| self.in_patch(layer, patch))
    }

    /// The entry of a kustomization's own transformers that gives the field its value.
    fn setting_in(&self, kustomization: &Value) -> Option<Path> {
        let value = self.field.value();
        let position = |list: &str, is_it: &dyn Fn(&Value) -> bool| {
            kustomization[list].as_array()?.iter().rposition(is_it)
        };
        let keys: Vec<_> = self.field.keys_upwards().take(2).collect();
        match keys[..] {
            ["image", ..] => {
                let name = Image::name_in(value.as_str()?);
                let index =
                    position("images", &|own| own["newName"] == name || own["name"] == name)?;
                Some(path!["images", index])
            }
            ["replicas", "spec"] => {
                let is_ours =
                    |own: &Value| self.object.names.iter().any(|name| own["name"] == **name);
                let index = position("replicas", &|own| is_ours(own) && own["count"] == *value)?;
                Some(path!["replicas", index, "count"])
            }
            [key, "annotations"] => (kustomization["commonAnnotations"].get(key)? == value)
                .then(|| path!["commonAnnotations", key]),
            [key, _] if kustomization["commonLabels"].get(key) == Some(value) => {
                Some(path!["commonLabels", key])
            }
            [key, _] => {
                let index = position("labels", &|own| own["pairs"].get(key) == Some(value))?;
                Some(path!["labels", index, "pairs", key])
            }
            _ => None,
        }
    }

    fn in_kustomization(&self, layer: &Layer, path: &Path) -> Option<Traced> {
        match (&layer.file, &self.unit.pointer) {
            (Some(file), _) => Traced::field(&self.plan.tree, file, 0, path),
            (None, Some(pointer)) => self.plan.in_pointer(pointer, &pointer.overlay.join(path)),
            (None, None) => None,
        }
    }

    fn in_patch(&self, layer: &Layer, patch: &Patch) -> Option<Traced> {
        let documents = patch.documents(&self.plan.tree);
        let mut applying =
            documents.objects.iter().enumerate().rev().filter(|(_, own)| self.is_hit(patch, own));
        let (index, path, is_as_written) = applying.find_map(|(index, document)| {
            let json = parse(&document.json);
            let (path, value) = match json.as_array() {
                Some(operations) => self.set_by_operations(operations)?,
                None => self.set_within(0, &json)?,
            };
            Some((index, path, value == self.field.value()))
        })?;
        match &patch.text {
            PatchText::File(file) => {
                let mut traced = Traced::field(&self.plan.tree, file, index, &path)?;
                traced.field.take_if(|_| !is_as_written);
                Some(traced)
            }
            PatchText::Inline { at, .. } => Some(self.in_kustomization(layer, at)?.into_string(
                &self.plan.tree,
                &documents,
                index,
                &path,
            )),
        }
    }

    fn is_hit(&self, patch: &Patch, document: &Object) -> bool {
        // A target may use the name that the object had in any layer, of which two are known.
        let is_between = |name: &str| {
            let (rendered, written) = (self.object.names.first(), self.object.names.last());
            rendered.is_some_and(|own| own.contains(name))
                && written.is_some_and(|own| name.contains(own.as_str()))
        };
        let namespace =
            patch.target["namespace"].as_str().unwrap_or(match patch.target.is_null() {
                true => &document.namespace,
                false => "",
            });
        let is_elsewhere = self.namespaces.iter().all(|own| !own.is_empty() && *own != namespace);
        let is_literal = !namespace.is_empty() && !namespace.contains(['*', '|', '+', '[']);
        if (is_literal && is_elsewhere) || !may_select(&patch.target["labelSelector"], self.labels)
        {
            return false;
        }
        match Target::deserialize(&patch.target) {
            Ok(target) if is_between(&target.name) => {
                Target { name: String::new(), ..target }.matcher()(&self.object)
            }
            Ok(target) => target.matcher()(&self.object),
            Err(_) => document.kind == self.object.kind && is_between(&document.name),
        }
    }

    fn set_by_operations<'v>(&self, operations: &'v [Value]) -> Option<(Path, &'v Value)> {
        operations.iter().enumerate().rev().find_map(|(index, operation)| {
            let pointer: Vec<_> = operation["path"].as_str()?.split('/').skip(1).collect();
            let leads_here = |(part, segment): (&&str, &Segment)| match segment {
                Segment::Key(key) => part.replace("~1", "/").replace("~0", "~") == *key,
                // Later steps may have moved the item.
                Segment::Index(_) => *part == "-" || part.parse::<usize>().is_ok(),
            };
            let is_above = pointer.len() <= self.field.segments.len()
                && pointer.iter().zip(self.field.segments).all(leads_here);
            let value = operation.get("value").filter(|_| is_above && operation["op"] != "test")?;
            let (path, value) = self.set_within(pointer.len(), value)?;
            Some((path![index, "value"].join(&path), value))
        })
    }

    /// Where a patch's `start`, which stands `depth` segments deep, sets the field.
    fn set_within<'v>(&self, depth: usize, start: &'v Value) -> Option<(Path, &'v Value)> {
        let reached = self.field.follow(depth, start);
        let is_only_named =
            self.field.is_address() && self.written.is_some_and(|own| self.field.comes_from(own));
        let is_added =
            !self.field.is_scalar() && self.written.is_none() && !self.field.segments.is_empty();
        let sets_it = reached.is_whole
            && !is_only_named
            && (is_added || self.field.comes_from(reached.value));
        sets_it.then_some((reached.path, reached.value))
    }

    /// For an object of no resource file: the entry and name of the generator that makes it, or
    /// else the kustomization's resources.
    fn generator<'l>(
        &self,
        top: &'l Layer,
        source: Option<&FilePath>,
    ) -> Option<(&'l Layer, Path, Option<&'l str>)> {
        let mut layers = top.reach().into_iter().filter(|layer| layer.file.is_some());
        let layer = layers.find(|layer| source.is_none() || layer.file.as_deref() == source)?;
        let key =
            if self.object.kind == "Secret" { "secretGenerator" } else { "configMapGenerator" };
        let entries =
            layer.written[key].as_array().filter(|_| source.is_some()).into_iter().flatten();
        let names =
            entries.enumerate().filter_map(|(index, own)| Some((index, own["name"].as_str()?)));
        let ours = names
            .filter(|(_, name)| self.object.names[0].contains(name))
            .max_by_key(|(_, name)| name.len());
        Some(match ours {
            Some((index, name)) => (layer, path![key, index], Some(name)),
            None => (layer, path!["resources"], None),
        })
    }
}

/// Whether labels may match a selector, of which only the equations are read.
fn may_select(selector: &Value, labels: &Value) -> bool {
    let terms = selector.as_str().unwrap_or_default().split(',');
    let mut equations =
        terms.filter(|term| !term.contains("!=")).filter_map(|term| term.split_once('='));
    equations.all(|(key, value)| labels[key.trim()] == value.trim_matches([' ', '=']))
}
