//! Keeping recursion over a syntax tree within the stack.

/// How deep brackets, quantifiers, negations and powers may nest.
pub const MAX_DEPTH: usize = 200;

/// How deep the calls of defined functions may nest. Each bracket around a call counts too.
pub const MAX_CALL_DEPTH: usize = 1_000;

/// Runs one level of a recursion over a syntax tree, which may be too deep for a small stack.
pub fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(512 << 10, 8 << 20, work)
}
