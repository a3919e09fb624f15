//! Recognises a pitfall from the error it causes.
