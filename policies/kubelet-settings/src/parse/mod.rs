//! Values as Go's libraries read them. Public for the fuzz targets.

pub mod cpu_list;
pub mod duration;
