//! Case folders, and running them against modules.
