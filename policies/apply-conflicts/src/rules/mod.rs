pub mod duplicate_env;
pub mod duplicate_port;
pub mod env_lost;
pub mod port_lost;
pub mod too_large;
pub mod unnamed_pull_secret;
