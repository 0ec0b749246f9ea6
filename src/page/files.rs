//! The files that the visitor has opened.

use std::collections::BTreeSet;

use ordinal_chomp::loads;

use crate::protocol::Files;

/// A browser gives files without their folders, so only the last part of a path counts.
pub fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or_default()
}

/// The names of the files that a script loads, itself or through them.
pub fn loaded_by(script: &str, files: &Files) -> Vec<String> {
    let (mut found, mut unread) = (BTreeSet::new(), vec![script]);
    while let Some(script) = unread.pop() {
        for path in loads(script) {
            if let Some((name, text)) = files.get_key_value(base_name(&path))
                && found.insert(name.clone())
            {
                unread.push(text);
            }
        }
    }
    found.into_iter().collect()
}
