//! Exhaustive search of finite boards.
