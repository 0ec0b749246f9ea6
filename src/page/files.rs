//! The files that the visitor has opened.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;

use super::protocol::Files;
use crate::input::lines::Lines;
use crate::language::names::Names;
use crate::language::syntax::{FileName, Reader, Statement, first_word, is_among, parse_statement};

pub fn decode(bytes: &[u8]) -> io::Result<String> {
    let mut lines = Lines::new(bytes);
    let lines = (1..).map_while(|number| lines.next(number).transpose());
    lines.map(|line| Ok(line? + "\n")).collect()
}

/// A browser gives files without their folders, so only the last part of a path counts.
pub fn base_name(name: &FileName) -> &str {
    name.text.rsplit(['/', '\\']).next().unwrap_or_default()
}

/// The names of the files that a script loads, itself or through them.
pub fn loaded_by(script: &str, files: &Files) -> Vec<String> {
    let (mut found, mut unread) = (BTreeSet::new(), vec![script]);
    while let Some(script) = unread.pop() {
        for name in loads(script) {
            if let Some((name, text)) = files.get_key_value(base_name(&name))
                && found.insert(name.clone())
            {
                unread.push(text);
            }
        }
    }
    found.into_iter().collect()
}

/// Each line is read alone, so that no unfinished statement or move can hide a `load`.
fn loads(script: &str) -> impl Iterator<Item = FileName> {
    let sources = script.split(['\n', '\r']).flat_map(|line| Reader::default().push_line(line));
    sources.filter(|source| is_among(first_word(&source.text), &["load"])).filter_map(|source| {
        match parse_statement(&mut Arc::new(source), &Names::default()) {
            Ok((Statement::Load(name), _)) => Some(name),
            _ => None,
        }
    })
}
