//! The policies being served: each a module, with its settings and what it is allowed.

use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use pitfall_host::cluster::{Cluster, Kind};
use pitfall_host::{
    AdmissionResponse, Budget, Cause, Details, Failure, Host, Module, Sandbox, Settings, Status,
};
use pitfall_sdk::text::{nearest, quote, shorten};
use tokio::sync::Semaphore;

use crate::Config;
use crate::policies_file::{self, Entry, Mode};

/// Gatekeeper sends settings with each request: one set for each constraint.
const MAX_REMEMBERED_SETTINGS: usize = 256;
const MAX_ID_BYTES: usize = 253;

pub(crate) struct Policies(BTreeMap<String, Arc<Policy>>);

pub(crate) struct Policy {
    pub id: String,
    /// The module's file name, without `.wasm`.
    pub module_name: String,
    pub module: Module,
    pub settings: Settings,
    pub sandbox: Sandbox,
    pub budget: Budget,
    pub cluster: Arc<dyn Cluster>,
    pub kinds: Vec<Kind>,
    /// Its own, so that a policy that hangs holds up no other.
    pub workers: Arc<Semaphore>,
    monitors: bool,
    may_mutate: bool,
    message: Option<String>,
    valid_settings: Mutex<HashSet<u64>>,
}

impl Policies {
    pub fn load(config: &Config) -> anyhow::Result<Self> {
        let host = Host::new()?;
        let mut compiled = BTreeMap::<PathBuf, Module>::new();
        let mut compile = |path: &Path| -> anyhow::Result<Module> {
            let key = path.canonicalize().unwrap_or_else(|_| path.into());
            if !compiled.contains_key(&key) {
                compiled.insert(key.clone(), host.load(path)?);
            }
            Ok(compiled[&key].clone())
        };

        let mut policies = BTreeMap::new();
        if let Some(file) = &config.policies {
            let entries = (policies_file::read(file))
                .with_context(|| format!("cannot read the policies in {}", file.display()))?;
            for (id, path, entry) in entries {
                let policy = Policy::new(&id, &path, compile(&path)?, entry, config)?;
                (policy.check_settings(&policy.settings).map_err(anyhow::Error::from))
                    .and_then(|verdict| verdict.map_err(|reason| anyhow!(reason)))
                    .with_context(|| format!("the settings of policy {id} are invalid"))?;
                policies.insert(id, Arc::new(policy));
            }
        }
        for path in config.modules.as_deref().map(modules_in).transpose()?.unwrap_or_default() {
            let id = stem(&path);
            if !policies.contains_key(&id) {
                let module = compile(&path)?;
                let entry = entry_from_metadata(&module);
                policies.insert(id.clone(), Policy::new(&id, &path, module, entry, config)?.into());
            }
        }
        ensure!(!policies.is_empty(), "there is no policy to serve");
        Ok(Self(policies))
    }

    pub fn get(&self, id: &str) -> Result<&Arc<Policy>, String> {
        self.0.get(id).ok_or_else(|| {
            let id = shorten(id, MAX_ID_BYTES);
            match nearest(&id, self.0.keys().map(String::as_str)) {
                Some(near) => {
                    format!("unknown policy {}; did you mean {}?", quote(&id), quote(near))
                }
                None => format!("unknown policy {}", quote(&id)),
            }
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = &Policy> {
        self.0.values().map(Arc::as_ref)
    }
}

fn modules_in(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let list = || -> std::io::Result<Vec<PathBuf>> {
        std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
    };
    let mut paths = list().with_context(|| format!("cannot read {}", folder.display()))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "wasm"));
    ensure!(!paths.is_empty(), "{} holds no .wasm module", folder.display());
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// A module that has no entry is granted what its metadata asks for.
fn entry_from_metadata(module: &Module) -> Entry {
    Entry {
        allowed_to_mutate: Some(module.metadata().is_none_or(|metadata| metadata.mutating)),
        context_aware_resources: Some(module.declared_lookups().collect()),
        host_capabilities: Some(vec!["*".into()]),
        ..Entry::default()
    }
}

impl Policy {
    fn new(
        id: &str,
        path: &Path,
        module: Module,
        entry: Entry,
        config: &Config,
    ) -> anyhow::Result<Self> {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        ensure!(
            !id.is_empty() && id.chars().all(is_plain),
            "{} cannot be a policy's id: use letters, digits, '-', '_' and '.'",
            quote(id)
        );
        let mut limits = config.limits;
        if let Some(seconds) = entry.timeout_eval_seconds {
            limits.deadline = Duration::from_secs(seconds.into());
        }
        let kinds = entry.context_aware_resources.unwrap_or_default();
        Ok(Self {
            id: id.into(),
            module_name: stem(path),
            module,
            settings: entry.settings.unwrap_or_default(),
            sandbox: Sandbox::new(config.cluster.clone(), kinds.clone())
                .with_capabilities(entry.host_capabilities.unwrap_or_default())
                .with_limits(limits)
                .with_budget(config.budget.clone()),
            budget: config.budget.clone(),
            cluster: config.cluster.clone(),
            kinds,
            workers: Semaphore::new(config.workers).into(),
            monitors: entry.policy_mode == Some(Mode::Monitor),
            may_mutate: entry.allowed_to_mutate.unwrap_or_default(),
            message: entry.message,
            valid_settings: Mutex::default(),
        })
    }

    /// Asks the module, unless it has accepted these settings before.
    pub fn check_settings(&self, settings: &Settings) -> Result<Result<(), String>, Failure> {
        let valid = || self.valid_settings.lock().unwrap_or_else(PoisonError::into_inner);
        let hash = valid().hasher().hash_one(settings);
        if valid().contains(&hash) {
            return Ok(Ok(()));
        }
        let verdict = self.module.validate_settings(settings, self.sandbox.limits())?;
        if verdict.is_ok() {
            let mut valid = valid();
            if valid.len() >= MAX_REMEMBERED_SETTINGS {
                valid.clear();
            }
            valid.insert(hash);
        }
        Ok(verdict)
    }

    /// Applies the mode, the leave to mutate and the custom message, in policy-server's order.
    pub fn enforce(&self, mut response: AdmissionResponse) -> AdmissionResponse {
        if self.monitors {
            return AdmissionResponse { allowed: true, patch: None, status: None, ..response };
        }
        if !self.may_mutate && response.patch.take().is_some() {
            let message = format!(
                "policy {} tried to change the object, but is not allowed to mutate",
                self.id
            );
            response.allowed = false;
            response.status = Some(Status { message: Some(message), ..Status::default() });
        }
        if let Some(custom) = self.message.as_ref().filter(|_| !response.allowed) {
            let status = response.status.get_or_insert_default();
            let message = status.message.replace(custom.clone()).unwrap_or_default();
            status.details = Some(Details { causes: vec![Cause { message }] });
        }
        response
    }
}
