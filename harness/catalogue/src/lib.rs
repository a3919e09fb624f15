//! Every policy, linked natively.
