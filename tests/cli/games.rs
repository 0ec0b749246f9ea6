//! Games against the calculator.
