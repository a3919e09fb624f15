mod apis;
mod custom;
mod fields;
mod support;
mod types;
