//! Serves policy modules to the API server and to Gatekeeper.
