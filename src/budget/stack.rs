//! Keeping deep recursion within the stack.

/// Runs one level of a recursion that may be too deep for a small stack.
pub fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(512 << 10, 8 << 20, work)
}
