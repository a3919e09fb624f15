//! What is hard to bring about in a real API server. `scripts/e2e` covers the rest.

mod api_server;
mod reader;
mod self_signed;
mod watches;
