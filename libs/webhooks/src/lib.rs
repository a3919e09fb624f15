//! Which requests the API server sends to a webhook.
