pub mod huge_cpu;
pub mod invalid_gomemlimit;
pub mod namespace_unit;
pub mod tiny_gomemlimit;
pub mod tiny_memory_limit;
pub mod tiny_memory_request;
pub mod tiny_storage_limit;

use pitfall_sdk::prelude::*;

use crate::go_memory::GoMemoryLimit;
use crate::pod::Pod;

pub fn check_pod(pod: &Pod, request: &Request, cluster: &Cluster, report: &mut Report) -> Checked {
    tiny_memory_limit::check(pod, report);
    tiny_storage_limit::check(pod, report);
    huge_cpu::check(pod, report);
    for limit in GoMemoryLimit::read(&pod.workload, &request.object)? {
        invalid_gomemlimit::check(&limit, report);
        tiny_gomemlimit::check(&limit, report);
    }
    tiny_memory_request::check(pod, request, cluster, report)
}
