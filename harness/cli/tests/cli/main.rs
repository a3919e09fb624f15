//! The `pitfall` command, run as users run it.

mod audit;
mod guest;
mod publish;
mod run;
mod serve;
mod test;
