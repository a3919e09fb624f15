//! The `pitfall` command, run as users run it.

mod guest;
mod publish;
mod run;
mod test;
