//! kustomize says which file an object came from, but not which patch set a field. So the patches
//! are searched for the value, the last to apply first.

use std::path::Path as FilePath;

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
        names: names.map(|object| object.name.clone()).collect(),
        json: None,
    };
    let written = reached.as_ref().filter(|own| own.is_whole).map(|own| own.value);
    let search = Search { plan, unit, field, object, written };

    let in_steps =
        || layers_over(top, subject.source).into_iter().find_map(|layer| search.in_layer(layer));
    let in_resource = || {
        let (file, (index, _), reached) = (subject.source?, original?, reached.as_ref()?);
        let mut traced = Traced::field(&plan.tree, file, index, &reached.path)?;
        traced.field.take_if(|_| written != Some(search.field.value()));
        Some(traced)
    };
    let at =
        in_steps().or_else(in_resource).or_else(|| search.in_generator(top, subject.source))?;
    let resource =
        subject.source.zip(original).map(|(file, (_, own))| (file.into(), ObjectName::of(own)));
    Some(Trace { at, resource, cause: None })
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

    /// For an object of no resource file: the generator that makes it, or else the kustomization.
    fn in_generator(&self, top: &Layer, source: Option<&FilePath>) -> Option<Traced> {
        let mut layers = top.reach().into_iter().filter(|layer| layer.file.is_some());
        let layer = layers.find(|layer| source.is_none() || layer.file.as_deref() == source)?;
        let key =
            if self.object.kind == "Secret" { "secretGenerator" } else { "configMapGenerator" };
        let is_ours = |own: &Value| {
            own["name"].as_str().is_some_and(|name| self.object.names[0].contains(name))
        };
        let index = layer.written[key].as_array().and_then(|all| all.iter().position(is_ours));
        let path = index
            .filter(|_| source.is_some())
            .map_or(path!["resources"], |index| path![key, index]);
        Some(Traced { field: None, ..self.in_kustomization(layer, &path)? })
    }
}
