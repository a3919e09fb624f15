//! A module, and the OCI manifest that describes it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::str::FromStr;

use oci_client::Reference;
use oci_client::manifest::{OCI_IMAGE_MEDIA_TYPE, WASM_CONFIG_MEDIA_TYPE, WASM_LAYER_MEDIA_TYPE};
use pitfall_sdk::text::quote;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::Error;

const CONFIG: &[u8] = b"{}";
const VERSION: &str = "io.kubewarden.policy.version";

pub struct Artifact {
    id: String,
    version: String,
    module: Vec<u8>,
    manifest: Vec<u8>,
}

impl Artifact {
    /// Every `<id>.wasm` in a folder, by id.
    pub fn all_in(folder: &Path) -> Result<Vec<Self>, Error> {
        let unreadable = |cause: String| Error::NoModules { folder: folder.into(), cause };
        let mut paths = fs::read_dir(folder)
            .and_then(|entries| {
                entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>()
            })
            .map_err(|error| unreadable(error.to_string()))?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "wasm"));
        paths.sort();
        if paths.is_empty() {
            return Err(unreadable("it holds no .wasm file".into()));
        }
        (paths.into_iter())
            .map(|path| Self::read(&path).map_err(|cause| Error::File { path, cause }))
            .collect()
    }

    fn read(path: &Path) -> Result<Self, String> {
        let module = fs::read(path).map_err(|error| error.to_string())?;
        let metadata = pitfall_host::metadata::read(&module)
            .map_err(|error| error.to_string())?
            .ok_or("it has no Kubewarden metadata, so policy-server would refuse it")?;
        let version = (metadata.annotation(VERSION))
            .ok_or_else(|| format!("its metadata lacks the annotation {VERSION}"))?;
        let artifact = Self {
            id: path.file_stem().unwrap_or_default().to_string_lossy().into(),
            version: version.trim().trim_start_matches('v').into(),
            manifest: manifest(&module, metadata.annotations.as_ref().into_iter().flatten()),
            module,
        };
        let name = format!("{}:{}", artifact.id, artifact.tag());
        match Reference::from_str(&format!("localhost/{name}")) {
            Ok(_) => Ok(artifact),
            Err(_) => Err(format!("{} is not a name and tag that registries take", quote(&name))),
        }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn version(&self) -> &str {
        &self.version
    }

    pub fn tag(&self) -> String {
        format!("v{}", self.version)
    }

    pub(crate) fn blobs(&self) -> [&[u8]; 2] {
        [&self.module, CONFIG]
    }

    pub(crate) fn manifest(&self) -> &[u8] {
        &self.manifest
    }

    /// Whether a manifest delivers this very module, whichever tool wrote it.
    pub(crate) fn is_delivered_by(&self, manifest: &[u8]) -> bool {
        let manifest: Value = serde_json::from_slice(manifest).unwrap_or_default();
        matches!(manifest["layers"].as_array().map(Vec::as_slice), Some([layer])
            if layer["mediaType"] == WASM_LAYER_MEDIA_TYPE && layer["digest"] == digest(&self.module))
    }
}

/// It holds no time, so that one module has one digest in every registry.
fn manifest<'a>(
    module: &[u8],
    annotations: impl Iterator<Item = (&'a String, &'a String)>,
) -> Vec<u8> {
    let descriptor = |media_type: &str, blob: &[u8]| json!({"mediaType": media_type, "digest": digest(blob), "size": blob.len()});
    // As kwctl does, leave out the usage text.
    let mut annotations: BTreeMap<_, _> = annotations
        .map(|(key, value)| (key.as_str(), value.trim()))
        .filter(|(_, value)| !value.contains('\n'))
        .collect();
    if let Some(&source) = annotations.get("io.kubewarden.policy.source") {
        annotations.insert("org.opencontainers.image.source", source);
    }
    let mut layer = descriptor(WASM_LAYER_MEDIA_TYPE, module);
    // Without a title, `oras pull` skips the layer.
    layer["annotations"] = json!({"org.opencontainers.image.title": "policy.wasm"});
    let mut manifest = json!({
        "schemaVersion": 2,
        "mediaType": OCI_IMAGE_MEDIA_TYPE,
        "config": descriptor(WASM_CONFIG_MEDIA_TYPE, CONFIG),
        "layers": [layer],
        "annotations": annotations,
    });
    manifest.sort_all_objects();
    manifest.to_string().into_bytes()
}

pub(crate) fn digest(bytes: &[u8]) -> String {
    let hex: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
    format!("sha256:{hex}")
}
