//! Compiling modules, and calling them.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Deserialize;
use wasmtime::{Config, Engine, Instance, InstancePre, Linker, Store, UpdateDeadline};
use wasmtime_wasi::I32Exit;

use crate::abi::{self, State};
use crate::cluster::Kind;
use crate::metadata::{self, Metadata};
use crate::{AdmissionRequest, AdmissionResponse, Failure, JsonText, Sandbox, Settings};

/// How often a running guest is made to look at its deadline.
const TICK: Duration = Duration::from_millis(25);

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("cannot start wasmtime: {0}")]
    Engine(String),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("not a waPC module: {0}")]
    NotWapc(String),
    #[error(transparent)]
    Metadata(#[from] metadata::Error),
    #[error("cannot load {}: {cause}", path.display())]
    File { path: PathBuf, cause: Box<Self> },
}

/// Compiles modules. One is enough for a process.
pub struct Host {
    linker: Linker<State>,
    metered: bool,
}

impl Host {
    pub fn new() -> Result<Self, LoadError> {
        Self::build(false)
    }

    /// A host that reports [`Call::fuel`], at some cost in speed.
    pub fn metered() -> Result<Self, LoadError> {
        Self::build(true)
    }

    fn build(metered: bool) -> Result<Self, LoadError> {
        let failed = |error| LoadError::Engine(format!("{error:#}"));
        let mut config = Config::new();
        config.epoch_interruption(true).consume_fuel(metered);
        let engine = Engine::new(&config).map_err(failed)?;
        let ticking = engine.weak();
        std::thread::Builder::new().name("wasm-deadlines".into()).spawn(move || {
            while let Some(engine) = ticking.upgrade() {
                engine.increment_epoch();
                drop(engine);
                std::thread::sleep(TICK);
            }
        })?;
        let linker = abi::linker(&engine).map_err(failed)?;
        Ok(Self { linker, metered })
    }

    pub fn load(&self, path: &Path) -> Result<Module, LoadError> {
        let load = || self.compile(&std::fs::read(path)?);
        load().map_err(|cause| LoadError::File { path: path.into(), cause: cause.into() })
    }

    pub fn compile(&self, wasm: &[u8]) -> Result<Module, LoadError> {
        let not_wapc = |error| LoadError::NotWapc(format!("{error:#}"));
        let metadata = metadata::read(wasm)?;
        let module = wasmtime::Module::from_binary(self.linker.engine(), wasm).map_err(not_wapc)?;
        for export in ["__guest_call", "memory"] {
            if module.get_export(export).is_none() {
                return Err(LoadError::NotWapc(format!("it does not export {export}")));
            }
        }
        Ok(Module {
            linked: self.linker.instantiate_pre(&module).map_err(not_wapc)?,
            metadata,
            metered: self.metered,
        })
    }
}

/// A compiled module. Calls share nothing, so any number can run at once.
#[derive(Clone)]
pub struct Module {
    linked: InstancePre<State>,
    metadata: Option<Metadata>,
    metered: bool,
}

/// The result of one call, and what the guest did on the way.
#[derive(Debug)]
pub struct Call<T> {
    pub result: Result<T, Failure>,
    /// The kinds that it asked for, granted or not, each once.
    pub lookups: Vec<Kind>,
    /// The first lines that it logged.
    pub logs: Vec<String>,
    /// The fuel that it burnt, start-up included, on a [`Host::metered`].
    pub fuel: Option<u64>,
}

impl<T> Call<T> {
    /// The kinds that it asked for although the module's metadata does not list them.
    pub fn undeclared_lookups(&self, module: &Module) -> impl Iterator<Item = &Kind> {
        let declared: Vec<_> = module.declared_lookups().collect();
        self.lookups.iter().filter(move |kind| !declared.contains(kind))
    }
}

impl Module {
    pub fn metadata(&self) -> Option<&Metadata> {
        self.metadata.as_ref()
    }

    /// The kinds that its metadata says it looks up.
    pub fn declared_lookups(&self) -> impl Iterator<Item = Kind> {
        self.metadata.iter().flat_map(|metadata| metadata.context_aware_resources.iter().cloned())
    }

    /// Each import, as (module, name).
    pub fn imports(&self) -> impl Iterator<Item = (&str, &str)> {
        let imports = self.linked.module().imports();
        imports.map(|import| (import.module(), import.name()))
    }

    /// Judges a request. Kubewarden answers a failure with [`Failure::denial`].
    pub fn validate(
        &self,
        request: &AdmissionRequest,
        settings: &Settings,
        sandbox: &Sandbox,
    ) -> Call<AdmissionResponse> {
        let call = self.call("validate", request.payload(settings), sandbox);
        Call {
            result: (call.result).and_then(|reply| AdmissionResponse::from_reply(request, &reply)),
            lookups: call.lookups,
            logs: call.logs,
            fuel: call.fuel,
        }
    }

    /// As [`Self::validate`], with all that it takes counted against the sandbox's budget.
    pub fn validate_text(
        &self,
        request: &AdmissionRequest<JsonText>,
        settings: &Settings,
        sandbox: &Sandbox,
    ) -> Result<AdmissionResponse, Failure> {
        // The payload, in a buffer that may have doubled.
        let _payload = sandbox.budget.take(2 * request.bytes())?;
        let reply = self.call("validate", request.payload(settings), sandbox).result?;
        AdmissionResponse::from_reply_to_text(request, &reply, &sandbox.budget)
    }

    /// Asks the module about its settings, without a cluster. An error is the reason it gave.
    pub fn validate_settings(
        &self,
        settings: &Settings,
        limits: crate::Limits,
    ) -> Result<Result<(), String>, Failure> {
        #[derive(Deserialize)]
        struct Reply {
            valid: bool,
            message: Option<String>,
        }

        let payload = serde_json::Value::from(settings.clone()).to_string();
        let sandbox = Sandbox::isolated().with_limits(limits);
        let reply = (self.call("validate_settings", payload.into(), &sandbox)).result?;
        let reply: Reply = serde_json::from_slice(&reply)
            .map_err(|error| Failure::InvalidReply(error.to_string()))?;
        Ok(match reply.valid {
            true => Ok(()),
            false => Err(reply.message.unwrap_or("no reason was given".into())),
        })
    }

    /// Runs one waPC operation in a fresh instance.
    pub fn call(
        &self,
        operation: &'static str,
        payload: Vec<u8>,
        sandbox: &Sandbox,
    ) -> Call<Vec<u8>> {
        let state = State::new(sandbox, operation, payload);
        let mut store = Store::new(self.linked.module().engine(), state);
        store.limiter(|state| state);
        store.set_epoch_deadline(1);
        store.epoch_deadline_callback(|store| match store.data().is_overdue() {
            true => Err(Failure::Deadline.into()),
            false => Ok(UpdateDeadline::Continue(1)),
        });

        let result = self
            .start(&mut store)
            .map_err(|error| Failure::from_wasmtime(&error, Failure::Start))
            .and_then(|instance| {
                // Start-up and the call each get a whole deadline.
                store.data_mut().started = Instant::now();
                guest_call(&mut store, instance)
                    .map_err(|error| Failure::from_wasmtime(&error, Failure::Trap))
            })
            .and_then(|status| store.data_mut().take_reply(status));

        let fuel = self.metered.then(|| store.get_fuel().ok()).flatten();
        let (lookups, logs) = store.into_data().into_observed();
        Call { result, lookups, logs, fuel: fuel.map(|left| u64::MAX - left) }
    }

    fn start(&self, store: &mut Store<State>) -> wasmtime::Result<Instance> {
        if self.metered {
            store.set_fuel(u64::MAX)?;
        }
        let instance = self.linked.instantiate(&mut *store)?;
        for name in ["_start", "wapc_init"] {
            let Some(function) = instance.get_func(&mut *store, name) else {
                continue;
            };
            match function.typed::<(), ()>(&*store)?.call(&mut *store, ()) {
                // TinyGo leaves `main` through WASI's exit.
                Err(error) if matches!(error.downcast_ref(), Some(I32Exit(0))) => {}
                other => other?,
            }
        }
        Ok(instance)
    }
}

fn guest_call(store: &mut Store<State>, instance: Instance) -> wasmtime::Result<i32> {
    let lengths = store.data().lengths()?;
    instance.get_typed_func(&mut *store, "__guest_call")?.call(store, lengths)
}
