//! Pictures, tables and the output formats.
