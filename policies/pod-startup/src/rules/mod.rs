//! One file for each code.

mod decimal_file_mode;
mod empty_variable_in_probe;
mod field_without_class;
mod file_in_config_mount;
mod gates_with_node_name;
mod host_network_dns;
mod image_whitespace;
mod impossible_node_affinity;
mod invalid_image;
mod mount_at_root;
mod mount_in_read_only_volume;
mod mount_over_token;
mod mount_without_volume;
mod newline_in_name;
mod node_sysctl;
mod pre_stop_outlasts_grace;
pub mod priority_mismatch;
mod root_with_non_root;
mod shell_syntax_in_args;
mod sub_path_variable_missing;
mod tcp_hook;
mod template_leftover;
mod unknown_container;
mod unknown_port_name;
mod unsplit_command;
mod variable_defined_later;

use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::pod::Pod;

macro_rules! rules {
    ($($rule:ident,)*) => {
        pub const CODES: &[Code] = &[$($rule::CODE,)* priority_mismatch::CODE];
        /// The rules that read the pod alone.
        pub const RULES: &[fn(&Pod, &mut Findings)] = &[$($rule::check),*];
    };
}

// In the order in which a pod meets them: the API server, the scheduler, the kubelet, the runtime
// and the program.
rules! {
    image_whitespace,
    gates_with_node_name,
    field_without_class,
    mount_without_volume,
    newline_in_name,
    decimal_file_mode,
    impossible_node_affinity,
    node_sysctl,
    invalid_image,
    root_with_non_root,
    unknown_container,
    sub_path_variable_missing,
    mount_at_root,
    file_in_config_mount,
    mount_in_read_only_volume,
    mount_over_token,
    unsplit_command,
    unknown_port_name,
    tcp_hook,
    empty_variable_in_probe,
    variable_defined_later,
    shell_syntax_in_args,
    template_leftover,
    host_network_dns,
    pre_stop_outlasts_grace,
}
