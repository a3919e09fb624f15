//! Fills a check's inputs with what its policies need of a cluster.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use anyhow::anyhow;
use futures::{StreamExt, stream};
use kube::Client;
use pitfall_check::{Inputs, ObjectName, Obstacle, Outcome, Remark, Role, Skipped};
use pitfall_sdk::api::{self, BUILT_IN_GROUPS};
use pitfall_sdk::declaration::{Kinds, Venue};
use pitfall_sdk::{Api, Configured, Declaration, GroupVersionKind, Operation};
use tokio::runtime::Runtime;

use crate::access::{self, Access};
use crate::discovery::{Discovery, Resource};
use crate::fetch;
use crate::patience::{CONCURRENCY, Failure, FailureKind, Patience, TIMEOUT};

/// Kinds that hold credentials, by group. They are never requested.
const NEVER_READ: [(&str, &str); 4] = [
    ("", "Secret"),
    ("oauth.openshift.io", "OAuthAccessToken"),
    ("oauth.openshift.io", "OAuthAuthorizeToken"),
    ("oauth.openshift.io", "OAuthClient"),
];

pub struct Reader {
    runtime: Runtime,
    client: Client,
    discovery: Discovery,
    patience: Patience,
}

/// What the cluster did not hand over.
#[derive(Debug, Default)]
pub struct Unread {
    skipped: BTreeSet<Skipped>,
    errors: BTreeSet<Remark>,
}

impl Unread {
    pub fn add_to(self, outcome: &mut Outcome) {
        outcome.skipped.extend(self.skipped);
        outcome.errors.extend(self.errors);
    }

    fn skip(&mut self, policies: impl Iterator<Item = &'static Declaration>, reason: &str) {
        self.skipped.extend(policies.map(|policy| Skipped {
            policy: policy.id.into(),
            reason: reason.into(),
            obstacle: Obstacle::Withheld,
        }));
    }

    /// Whoever may not read a kind has chosen so; any other failure leaves the answer open.
    fn note(
        &mut self,
        policies: impl Iterator<Item = &'static Declaration>,
        what: &str,
        failure: &Failure,
    ) {
        match failure.kind {
            FailureKind::Forbidden => self.skip(policies, &format!("{what}: forbidden")),
            // Once, and not for each kind that was left.
            FailureKind::Abandoned => drop(self.errors.insert(Remark::new(&failure.reason))),
            FailureKind::TimedOut | FailureKind::Other => {
                self.errors.insert(Remark::new(format!("{what}: {}", failure.reason)));
            }
        }
    }
}

impl Reader {
    /// Connects, and learns what the cluster serves.
    pub fn connect(access: &Access) -> anyhow::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (client, discovery) = runtime.block_on(async {
            let config = access.config().await?;
            let url = config.cluster_url.clone();
            let client = access::client(config)?;
            let discovery = (Discovery::of(&client).await).map_err(|failure| {
                anyhow!("cannot read the cluster at {url}: {}", failure.reason)
            })?;
            anyhow::Ok((client, discovery))
        })?;
        Ok(Self { runtime, client, discovery, patience: Patience::new(TIMEOUT) })
    }

    /// Sets how long a page or an object may take.
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { patience: Patience::new(timeout), ..self }
    }

    /// Adds everything that the policies judge or look up, as objects to check. `progress` learns
    /// how many kinds are done, and of how many.
    pub fn audit(
        &self,
        policies: &[Configured],
        inputs: &mut Inputs,
        progress: impl FnMut(usize, usize),
    ) -> Unread {
        inputs.mark_audit();
        let declarations =
            || policies.iter().map(Configured::declaration).filter(|it| it.runs_in(Venue::Audit));
        let auditors = || declarations().filter(|it| it.operations.contains(&Operation::Create));
        let named = (declarations().flat_map(|it| it.lookups).map(|lookup| lookup.api))
            .chain(auditors().flat_map(|it| it.judges.named()).copied())
            .chain(auditors().flat_map(|it| it.audits).copied());
        // The API server has validated whatever else there is of its own kinds.
        let custom = (self.discovery.resources.iter())
            .filter(|resource| is_custom(&resource.api.group))
            .filter(|_| auditors().any(|it| matches!(it.judges, Kinds::Any)));

        let mut wanted = BTreeMap::new();
        for resource in self.resolve(named, inputs).into_iter().chain(custom) {
            if resource.is_stored && may_read(resource) {
                wanted.entry(resource.name()).or_insert((resource, None));
            }
        }

        let mut unread = Unread::default();
        let queries = wanted.into_values().collect();
        for (resource, failure) in self.list(queries, Role::Subject, inputs, &mut unread, progress)
        {
            let kind = resource.kind();
            let judges = auditors().filter(|it| audits(it, &kind.group, |api| api.is(&kind)));
            unread.note(judges, &format!("could not list {}", resource.name()), &failure);
        }
        for (api_version, failure) in &self.discovery.silent {
            let group = GroupVersionKind::new(api_version, "").group;
            let judges = || auditors().filter(|it| audits(it, &group, |api| api.group() == group));
            let what = format!("the API {api_version} does not answer");
            if is_custom(&group) {
                unread.skip(judges(), &format!("{what}: {}", failure.reason));
            } else if judges().next().is_some() {
                // An aggregated server may be down for good. The API server's own kinds may not.
                unread.note(judges(), &what, failure);
            }
        }
        unread
    }

    /// That of the kubeconfig's context.
    pub fn default_namespace(&self) -> &str {
        self.client.default_namespace()
    }

    /// Adds what the policies look up, and the stored version of each object to check.
    pub fn complete(
        &self,
        policies: &[Configured],
        inputs: &mut Inputs,
        progress: impl FnMut(usize, usize),
    ) -> Unread {
        if inputs.default_namespace().is_none() {
            inputs.set_default_namespace(self.default_namespace());
        }
        let kinds: BTreeSet<_> = (inputs.subjects().iter())
            .map(|subject| GroupVersionKind::new(&subject.api_version, &subject.kind))
            .collect();
        // Listing every pod is too much to ask for a file that holds a ConfigMap.
        let concerned = (policies.iter().map(Configured::declaration))
            .filter(|policy| kinds.iter().any(|kind| policy.judges.includes(kind)));
        // Any file concerns a policy that judges every kind, so that one does without pods.
        let affordable = |policy: &'static Declaration| {
            let is_for_any = matches!(policy.judges, Kinds::Any);
            let is_countless = |api| [api::POD, api::REPLICA_SET].contains(&api);
            policy.lookups.iter().filter(move |lookup| !(is_for_any && is_countless(lookup.api)))
        };
        let lookups: BTreeSet<_> = (concerned.flat_map(affordable))
            .map(|lookup| (lookup.api, lookup.label_selector()))
            .collect();
        let mut queries = Vec::new();
        for (api, selector) in lookups {
            let resource = self.resolve([api], inputs).pop().filter(|it| may_read(it));
            queries.extend(resource.map(|resource| (resource, selector)));
        }
        let mut unread = Unread::default();
        // The check says which policies missed a kind, since only it knows who asked.
        self.list(queries, Role::Context, inputs, &mut unread, |_, _| {});
        self.add_old_objects(policies, inputs, &mut unread, progress);
        unread
    }

    /// The kinds that are served. One that is not installed has no objects, which is an answer.
    fn resolve(&self, apis: impl IntoIterator<Item = Api>, inputs: &mut Inputs) -> Vec<&Resource> {
        let resolve = |api: Api| {
            let resource = self.discovery.find(&GroupVersionKind::new(api.api_version, api.kind));
            if let (None, Some(failure)) = (resource, self.discovery.silence_of(api.group())) {
                inputs.mark_unavailable(api.group(), api.kind, &failure.reason);
            }
            resource
        };
        apis.into_iter().filter_map(resolve).collect()
    }

    /// Adds the objects of each kind and label selector, and returns the kinds that failed.
    fn list<'a>(
        &self,
        queries: Vec<(&'a Resource, Option<String>)>,
        role: Role,
        inputs: &mut Inputs,
        unread: &mut Unread,
        mut progress: impl FnMut(usize, usize),
    ) -> Vec<(&'a Resource, Failure)> {
        let (count, mut failures) = (queries.len(), Vec::new());
        let mut lists = stream::iter(queries)
            .map(async |(resource, selector)| {
                (resource, fetch::list(&self.client, &self.patience, resource, selector).await)
            })
            .buffer_unordered(CONCURRENCY)
            .enumerate();
        while let Some((done, (resource, objects))) = self.runtime.block_on(lists.next()) {
            match objects {
                Ok(objects) => {
                    objects.into_iter().for_each(|json| add(inputs, role, resource, json, unread));
                }
                Err(failure) => {
                    let is_forbidden = failure.kind == FailureKind::Forbidden;
                    let reason = if is_forbidden { "forbidden" } else { &failure.reason };
                    inputs.mark_unavailable(&resource.api.group, &resource.api.kind, reason);
                    failures.push((resource, failure));
                }
            }
            progress(done + 1, count);
        }
        inputs.mark_complete();
        failures
    }

    fn add_old_objects(
        &self,
        policies: &[Configured],
        inputs: &mut Inputs,
        unread: &mut Unread,
        mut progress: impl FnMut(usize, usize),
    ) {
        let judges_of = |kind: GroupVersionKind| {
            let declarations = policies.iter().map(Configured::declaration);
            declarations.filter(move |it| it.judges.includes(&kind))
        };
        let mut wanted = Vec::new();
        for ObjectName { api_version, kind, namespace, name } in
            BTreeSet::from_iter(inputs.subjects())
        {
            let kind = GroupVersionKind::new(&api_version, &kind);
            let Some(name) = name.filter(|_| judges_of(kind.clone()).next().is_some()) else {
                continue;
            };
            match (self.discovery.find(&kind), self.discovery.silence_of(&kind.group)) {
                (Some(resource), _) if resource.is_stored && may_read(resource) => {
                    let default = || inputs.default_namespace().unwrap_or_default().to_owned();
                    wanted.push((resource, namespace.unwrap_or_else(default), name));
                }
                (None, Some(failure)) => {
                    let what = format!("the API {api_version} does not answer");
                    unread.note(judges_of(kind), &what, failure);
                }
                _ => {}
            }
        }

        let count = wanted.len();
        let mut answers = stream::iter(wanted)
            .map(async |(resource, namespace, name)| {
                (
                    resource,
                    fetch::get(&self.client, &self.patience, resource, &namespace, &name).await,
                )
            })
            .buffer_unordered(CONCURRENCY)
            .enumerate();
        while let Some((done, (resource, answer))) = self.runtime.block_on(answers.next()) {
            match answer {
                Ok(Some(json)) => add(inputs, Role::Old, resource, json, unread),
                Ok(None) => {}
                Err(failure) => {
                    let what = format!("could not get {} to check updates", resource.name());
                    unread.note(judges_of(resource.kind()), &what, &failure);
                }
            }
            progress(done + 1, count);
        }
    }
}

fn add(inputs: &mut Inputs, role: Role, resource: &Resource, json: String, unread: &mut Unread) {
    if let Err(error) = inputs.add_stored(role, json) {
        unread.errors.insert(Remark::new(format!("in one of {}, {error}", resource.name())));
    }
}

fn may_read(resource: &Resource) -> bool {
    !NEVER_READ.contains(&(&resource.api.group, &resource.api.kind))
}

fn is_custom(group: &str) -> bool {
    !BUILT_IN_GROUPS.contains(&group)
}

/// Whether an audit reads a kind of `group` for this policy's sake.
fn audits(policy: &Declaration, group: &str, is_kind: impl Fn(&Api) -> bool) -> bool {
    match policy.judges {
        Kinds::Any => is_custom(group) || policy.audits.iter().any(is_kind),
        Kinds::Only(apis) => apis.iter().any(is_kind),
    }
}
