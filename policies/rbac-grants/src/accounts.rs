//! ServiceAccounts, and the workloads that run under them.

use pitfall_references::ask_in;
use pitfall_sdk::origin::Closeness;
use pitfall_sdk::prelude::*;
use pitfall_workloads::{WHOLE_WORKLOADS, Workload};

use crate::binding::Subject;

pub const DEFAULT: &str = "default";

pub struct Account;

impl Joinable for Account {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::SERVICE_ACCOUNT).offline_only()];

    fn read(_: Api, _: &Object) -> Result<Option<Self>, Unreadable> {
        Ok(Some(Self))
    }
}

/// A workload, which refers to the account of its pods.
pub struct Client {
    pub account: String,
    pub account_path: Path,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pod {
    service_account_name: Text,
    /// The older name of the field.
    service_account: Text,
}

impl Joinable for Client {
    const LOOKUPS: &[Lookup] = WHOLE_WORKLOADS;

    fn read(api: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let workload = Workload::read(api, object)?;
        let Some(workload) = workload.filter(|workload| !workload.is_made_by_workload()) else {
            return Ok(None);
        };
        let pod: Pod = workload.pod(object)?;
        let (account, field) = match (pod.service_account_name.0, pod.service_account.0) {
            (name, _) if !name.is_empty() => (name, "serviceAccountName"),
            (_, name) if !name.is_empty() => (name, "serviceAccount"),
            _ => (DEFAULT.into(), "serviceAccountName"),
        };
        Ok(Some(Self { account, account_path: workload.pod_path().at(field) }))
    }

    fn reference(&self) -> Option<&str> {
        Some(&self.account)
    }
}

/// The account that a workload runs under.
pub fn account_of(client: &Neighbour<Client>) -> Subject {
    Subject::account(&client.metadata().namespace, &client.account)
}

/// The workloads of any unit that may run under the account.
pub fn clients_of(account: &Subject, request: &Request, cluster: &Cluster) -> Presence<Client> {
    ask_in(&account.namespace, request, cluster, |all| all.anywhere().referring_to(&account.name))
}

/// The workloads in or near this unit, in any namespace, whose account has this name.
pub fn clients_named(name: &str, request: &Request, cluster: &Cluster) -> Vec<Neighbour<Client>> {
    let mut clients = clients_of(&Subject::account("", name), request, cluster).found();
    clients.retain(|client| {
        !client.is_partial()
            && client.origin().unit.closeness(request.origin.unit) > Closeness::Apart
    });
    clients
}
