//! The compiled part of the Python module. `ordinal_chomp` wraps it in the classes that users see,
//! and `ordinal_chomp/_native.pyi` has its types.

#![cfg(feature = "module")]

#[cfg(panic = "abort")]
compile_error!("a panic would end the interpreter; build this with `--profile python`");

mod calculator;
mod guard;
mod ordinal;
mod outbox;
mod report;
mod value;

use ordinal_chomp::CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::calculator::Calculator;
    #[pymodule_export]
    use super::ordinal::Ordinal;
    #[pymodule_export]
    use super::outbox::Outbox;
    #[pymodule_export]
    use super::report::Report;
    #[pymodule_export]
    use super::value::{Members, Position, Unknown};

    /// The page's style sheets for answers.
    #[pymodule_export]
    const STYLE: &str = concat!(
        include_str!("../page/web/style/base.css"),
        include_str!("../page/web/style/answers.css"),
    );
}
