//! How deep a syntax tree may be.

/// How deep brackets, quantifiers, negations and powers may nest.
pub const MAX_DEPTH: usize = 200;

/// How deep the calls of defined functions may nest. Each bracket around a call counts too.
pub const MAX_CALL_DEPTH: usize = 1_000;
