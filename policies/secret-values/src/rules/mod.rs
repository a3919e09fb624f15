pub mod encoded_twice;
pub mod tls_without_pem;
pub mod trailing_newline;
pub mod two_writers;

use pitfall_sdk::prelude::*;

const FILES: &[Venue] = &[Venue::Files];
