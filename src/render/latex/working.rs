//! Worked arithmetic for LaTeX.

use itertools::Itertools;

use super::math::narrow;
use super::message::message;
use crate::ordinal::working::{Compound, Working};
use crate::render::working::steps;

/// Boxes and not a table, so that a page may break after any step.
pub fn lines(working: &Working) -> String {
    let line = |sign: &str, step: &Compound, reason: &str| {
        format!(
            "\\noindent\\makebox[2em][r]{{{sign}\\ }}\\parbox[t]{{0.42\\linewidth}}{{\\raggedright\\strut {}\\strut}}\\hfill\n\
             \\parbox[t]{{0.5\\linewidth}}{{\\raggedright\\footnotesize\\strut {reason}\\strut}}\\par\\smallskip\n",
            narrow(step)
        )
    };
    let sign = if working.is_comparison() { "$\\Leftrightarrow$" } else { "$=$" };
    let steps = steps(working).map(|(step, reason)| line(sign, step, &message(&reason)));
    let start =
        line("", &working.start, "").replace("\\par\\smallskip", "\\par\\nobreak\\smallskip");
    format!("{start}{}\\medskip\n\n", steps.format(""))
}
