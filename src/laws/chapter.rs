//! Tables of laws.

use crate::proof::Rule;

pub struct Chapter {
    pub heading: &'static str,
    pub laws: &'static [&'static Rule],
}

/// Declares a static [`Rule`] for each law, and `CHAPTERS` with all of them. A chapter begins with its
/// heading and the source of its laws.
macro_rules! chapters {
    ($($heading:literal, $source:literal { $($law:ident: $name:literal, $formula:literal;)* })*) => {
        $($(pub static $law: $crate::proof::Rule = $crate::proof::rule! {
            name: $name,
            formula: $formula,
            source: $source,
            standing: $crate::proof::Standing::Elementary,
            example: $formula,
        };)*)*

        pub static CHAPTERS: &[$crate::laws::Chapter] =
            &[$($crate::laws::Chapter { heading: $heading, laws: &[$(&$law),*] }),*];
    };
}
pub(super) use chapters;
