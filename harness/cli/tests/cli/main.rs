//! The `pitfall` command, run as users run it.

mod guest;
mod run;
mod test;
