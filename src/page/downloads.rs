//! Names that tell one statement's downloads from another's.

use itertools::Itertools;
use ordinal_chomp::Report;

use crate::protocol::Download;

/// Characters of the statement. File systems allow 255 bytes.
const LONGEST: usize = 60;

/// Names each after the statement, as in `draw-2×ω.svg`, unless that has named its file itself.
pub fn name(downloads: &mut [Download], report: &Report) {
    if downloads.is_empty() || matches!(report.certificate(), Some((Some(_), _))) {
        return;
    }
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || "/\\:*?\"<>|.,".contains(c);
    let words = report.source().split(is_gap).filter(|word| !word.is_empty()).join("-");
    let stem: String = words.chars().take(LONGEST).collect();
    let are_several = downloads.len() > 1;
    for (number, Download { name, .. }) in (1..).zip(downloads) {
        let number = if are_several { format!("-{number}") } else { String::new() };
        *name = format!("{stem}{number}.{}", name.rsplit('.').next().unwrap_or_default());
    }
}
