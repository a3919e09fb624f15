//! The formats in which objects embed files, and systemd's. Public for the fuzz targets.

pub mod encoding;
pub mod unit;
