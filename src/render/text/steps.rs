//! Trees and calculations.

use std::fmt::Write;
use std::mem;

use itertools::Itertools;
use textwrap::core::display_width;

use super::inline;
use crate::render::document::{Node, Step};
use crate::render::prose::{Prose, Tone};

/// A wider formula has its reason on the next line.
const WIDEST_STEP: usize = 44;

pub fn tree(prose: Prose, nodes: &[Node<'_>], margin: &str) -> String {
    let [fork, corner, trunk] =
        if prose.ascii { ["|- ", "`- ", "|  "] } else { ["├─ ", "└─ ", "│  "] };
    let mut lines = String::new();
    for (index, Node { text, notes, children }) in nodes.iter().enumerate() {
        let (joint, below) = if index + 1 == nodes.len() { (corner, "   ") } else { (fork, trunk) };
        let inner = format!("{margin}{below}");
        let beside = format!("{inner}{}", if children.is_empty() { "   " } else { trunk });
        lines += &Prose::paragraph(&inline(prose, text), &format!("{margin}{joint}"), &beside);
        for note in notes {
            lines += &small_print(prose, &inline(prose, note), &beside, &beside);
        }
        lines += &tree(prose, children, &inner);
    }
    lines
}

pub fn calculation(prose: Prose, steps: &[Step<'_>]) -> String {
    let width = steps.iter().map(|step| display_width(&prose.words(step.sign))).max().unwrap_or(0);
    let line = |step: &Step<'_>| {
        format!("  {:width$} {}", prose.words(step.sign), inline(prose, &step.formula))
    };
    let lines = steps.iter().map(|step| (line(step), &step.reason)).collect_vec();
    let widths = lines.iter().filter(|(_, why)| why.is_some()).map(|(line, _)| display_width(line));
    let margin = " ".repeat(3 + widths.filter(|&width| width <= WIDEST_STEP).max().unwrap_or(5));
    let with_reason = |(line, reason): (String, &Option<_>)| {
        let Some(reason) = reason else { return line + "\n" };
        let lead = match margin.get(display_width(&line)..) {
            Some(space) if space.len() >= 3 => line + space,
            _ => format!("{line}\n{margin}"),
        };
        small_print(prose, &inline(prose, reason), &lead, &margin)
    };
    lines.into_iter().map(with_reason).collect()
}

/// Wraps a text beside a `margin` and dims it. Its first line has the `lead` in place of the margin.
fn small_print<'a>(prose: Prose, text: &str, mut lead: &'a str, margin: &'a str) -> String {
    let mut lines = String::new();
    for line in Prose::paragraph(text, margin, margin).lines() {
        let line = prose.paint(Tone::Aside, line.strip_prefix(margin).unwrap_or(line));
        let _ = writeln!(lines, "{}{line}", mem::replace(&mut lead, margin));
    }
    lines
}
