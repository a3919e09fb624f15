//! Answers modules' look-ups from memory, which a watch for each distinct list keeps current.

use std::collections::{BTreeMap, HashMap};
use std::pin::pin;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use futures::StreamExt;
use kube::core::DynamicObject;
use kube::runtime::watcher::{self, Event};
use kube::{Api, Client};
use pitfall_host::cluster::{
    Cluster, Get, Kind, List, LookupError, Masks, Reply, list_item, list_reply,
};
use serde_json::json;
use tokio::runtime::Handle;
use tokio::sync::watch;
use tokio::task::AbortHandle;

use crate::Access;
use crate::access::{self, describe, has_status};
use crate::discovery::{Resource, resources_in};
use crate::fetch::is_path_segment;

/// Bounds the damage of a module that builds its selectors from requests.
const MAX_WATCHES: usize = 64;
/// How long a failure is the answer, before a look-up tries again.
const RETRY_AFTER: Duration = Duration::from_secs(2);
/// A watch that breaks this often in a row is too stale to answer from.
const MAX_BREAKS: u32 = 4;
/// Breaks further apart than this are the routine expiry of a watch.
const BREAKS_IN_A_ROW: Duration = Duration::from_secs(30);

pub struct Watches {
    client: Client,
    runtime: Handle,
    caches: Mutex<HashMap<List, Cache>>,
}

struct Cache {
    state: watch::Receiver<State>,
    task: AbortHandle,
    last_used: Instant,
}

impl Drop for Cache {
    fn drop(&mut self) {
        self.task.abort();
    }
}

/// Each object as JSON text, by namespace and name.
type Items = BTreeMap<(String, String), String>;

enum State {
    Listing,
    /// The reply is put together on the first look-up after a change.
    Current {
        items: Items,
        reply: OnceLock<Reply>,
    },
    Failed {
        error: LookupError,
        at: Instant,
    },
}

impl Watches {
    /// The watches run on the current tokio runtime. Look-ups block, so they belong on threads
    /// that may.
    pub async fn new(access: &Access) -> anyhow::Result<Self> {
        Ok(Self {
            client: access::client(access.config().await?)?,
            runtime: Handle::current(),
            caches: Mutex::default(),
        })
    }

    /// Starts a watch ahead of the first request that needs it.
    pub fn warm(&self, query: &List) {
        self.watch(query);
    }

    fn watch(&self, query: &List) -> watch::Receiver<State> {
        let mut caches = self.caches();
        let is_usable = |cache: &&mut Cache| match &*cache.state.borrow() {
            State::Failed { at, .. } => at.elapsed() < RETRY_AFTER,
            _ => true,
        };
        if let Some(cache) = caches.get_mut(query).filter(is_usable) {
            cache.last_used = Instant::now();
            return cache.state.clone();
        }
        if caches.len() >= MAX_WATCHES {
            let oldest = caches.values().map(|cache| cache.last_used).min();
            caches.retain(|_, cache| Some(cache.last_used) != oldest);
        }
        let (sender, state) = watch::channel(State::Listing);
        let task = self.runtime.spawn(run(self.client.clone(), query.clone(), sender));
        let cache =
            Cache { state: state.clone(), task: task.abort_handle(), last_used: Instant::now() };
        caches.insert(query.clone(), cache);
        state
    }

    fn caches(&self) -> MutexGuard<'_, HashMap<List, Cache>> {
        self.caches.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait<T>(
        &self,
        kind: &Kind,
        until: Instant,
        answer: impl Future<Output = Result<T, LookupError>>,
    ) -> Result<T, LookupError> {
        let answer =
            self.runtime.block_on(async { tokio::time::timeout_at(until.into(), answer).await });
        answer.unwrap_or_else(|_| Err(not_in_time(kind)))
    }
}

impl Cluster for Watches {
    fn get(&self, query: &Get, until: Instant) -> Result<Reply, LookupError> {
        self.wait(&query.kind, until, async {
            let resource = discover(&self.client, &query.kind).await?;
            let namespace = query.namespace.as_deref().filter(|_| resource.namespaced);
            if resource.namespaced && namespace.is_none() {
                return Err(LookupError::NamespaceNeeded(query.kind.clone()));
            }
            let api = api(self.client.clone(), &resource, namespace, Some(&query.name))?;
            let object =
                api.get(&query.name).await.map_err(|error| match has_status(&error, 404) {
                    true => LookupError::NotFound(query.clone().into()),
                    false => LookupError::Failed(error.to_string()),
                })?;
            Ok(Masks::new(query.field_masks.as_ref()).apply(&json!(object)).to_string().into())
        })
    }

    fn list(&self, query: &List, until: Instant) -> Result<Reply, LookupError> {
        let mut state = self.watch(query);
        self.wait(&query.kind, until, async {
            let state = state.wait_for(|state| !matches!(state, State::Listing)).await;
            match state.as_deref() {
                Ok(State::Current { items, reply }) => {
                    Ok(reply.get_or_init(|| list_reply(&query.kind, items.values())).clone())
                }
                Ok(State::Failed { error, .. }) => Err(error.clone()),
                Ok(State::Listing) | Err(_) => Err(not_in_time(&query.kind)),
            }
        })
    }
}

fn not_in_time(kind: &Kind) -> LookupError {
    LookupError::Failed(format!("the API server did not deliver {kind} in time"))
}

async fn discover(client: &Client, kind: &Kind) -> Result<Resource, LookupError> {
    match resources_in(client, &kind.api_version).await {
        Ok(served) => (served.into_iter().find(|resource| resource.api.kind == kind.kind))
            .ok_or_else(|| LookupError::NoSuchKind(kind.clone())),
        Err(error) if has_status(&error, 404) => Err(LookupError::NoSuchGroup(kind.clone())),
        Err(error) => Err(LookupError::Unreachable { kind: kind.clone(), cause: describe(&error) }),
    }
}

/// A module chooses the namespace and the name, which must not lead to a kind it was not granted.
fn api(
    client: Client,
    resource: &Resource,
    namespace: Option<&str>,
    name: Option<&str>,
) -> Result<Api<DynamicObject>, LookupError> {
    if let Some(bad) = namespace.into_iter().chain(name).find(|text| !is_path_segment(text)) {
        return Err(LookupError::Failed(format!("{bad:?} is not the name of an object")));
    }
    Ok(match namespace {
        Some(namespace) => Api::namespaced_with(client, namespace, &resource.api),
        None => Api::all_with(client, &resource.api),
    })
}

async fn run(client: Client, query: List, state: watch::Sender<State>) {
    let Err(error) = follow(client, &query, &state).await;
    if !matches!(error, LookupError::NoSuchKind(_) | LookupError::NoSuchGroup(_)) {
        tracing::warn!(kind = %query.kind, %error, "cannot watch");
    }
    state.send_replace(State::Failed { error, at: Instant::now() });
}

async fn follow(
    client: Client,
    query: &List,
    state: &watch::Sender<State>,
) -> Result<std::convert::Infallible, LookupError> {
    let resource = discover(&client, &query.kind).await?;
    if !resource.namespaced && query.namespace.is_some() {
        return Err(LookupError::NotNamespaced(query.kind.clone()));
    }
    let config = watcher::Config {
        label_selector: query.label_selector.clone(),
        field_selector: query.field_selector.clone(),
        ..Default::default()
    };
    let api = api(client, &resource, query.namespace.as_deref(), None)?;
    let mut events = pin!(watcher::watcher(api, config));
    let masks = Masks::new(query.field_masks.as_ref());
    let text = |object: &DynamicObject| list_item(&json!(object), &masks).to_string();

    let mut relisted = Items::new();
    let (mut breaks, mut last_break) = (0, Instant::now());
    while let Some(event) = events.next().await {
        match event {
            Ok(Event::Init) => relisted.clear(),
            Ok(Event::InitApply(object)) => drop(relisted.insert(key(&object), text(&object))),
            Ok(Event::InitDone) => {
                let items = std::mem::take(&mut relisted);
                state.send_replace(State::Current { items, reply: OnceLock::new() });
            }
            Ok(Event::Apply(object)) => {
                edit(state, |items| drop(items.insert(key(&object), text(&object))));
            }
            Ok(Event::Delete(object)) => edit(state, |items| drop(items.remove(&key(&object)))),
            Err(error) => {
                breaks = if last_break.elapsed() < BREAKS_IN_A_ROW { breaks + 1 } else { 1 };
                last_break = Instant::now();
                if breaks >= MAX_BREAKS || matches!(*state.borrow(), State::Listing) {
                    return Err(LookupError::Failed(describe_break(&error)));
                }
                tokio::time::sleep(RETRY_AFTER).await;
            }
        }
    }
    Err(LookupError::Failed("the watch ended".into()))
}

fn key(object: &DynamicObject) -> (String, String) {
    let metadata = &object.metadata;
    (metadata.namespace.clone().unwrap_or_default(), metadata.name.clone().unwrap_or_default())
}

fn edit(state: &watch::Sender<State>, change: impl FnOnce(&mut Items)) {
    state.send_modify(|state| {
        if let State::Current { items, reply } = state {
            change(items);
            reply.take();
        }
    });
}

fn describe_break(error: &watcher::Error) -> String {
    use watcher::Error::{InitialListFailed, WatchFailed, WatchStartFailed};
    match error {
        InitialListFailed(cause) | WatchStartFailed(cause) | WatchFailed(cause) => describe(cause),
        other => other.to_string(),
    }
}
