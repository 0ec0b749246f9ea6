//! Trees, calculations and proofs.

use std::fmt::Write;
use std::mem;

use textwrap::core::display_width;

use super::inline;
use crate::render::document::{Inline, Node, Reasoning, Step};
use crate::render::prose::{Prose, Tone};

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

pub fn proof(prose: Prose, opening: &Inline<'_>, body: &[Reasoning<'_>]) -> String {
    let opening = prose.paint(Tone::Strong, &(inline(prose, opening) + "."));
    Prose::paragraph(&opening, "", "    ") + &reasoning(prose, body, "  ")
}

fn reasoning(prose: Prose, body: &[Reasoning<'_>], margin: &str) -> String {
    let inner = format!("{margin}  ");
    let sentence = |text| Prose::paragraph(&inline(prose, text), margin, &format!("{inner}  "));
    let lines = body.iter().map(|part| match part {
        Reasoning::Sentence(text) => sentence(text),
        Reasoning::Part(opening, body) => sentence(opening) + &reasoning(prose, body, &inner),
        Reasoning::Calculation(steps) => chain(prose, steps, &inner),
    });
    lines.collect()
}

/// A calculation whose first term, if that is short, stands before the first sign.
fn chain(prose: Prose, steps: &[Step<'_>], margin: &str) -> String {
    const WIDEST_START: usize = 20;
    let Some((first, rest)) = steps.split_first() else { return String::new() };
    let start = inline(prose, &first.formula);
    let width = display_width(&start);
    let (above, mut lead) = if width <= WIDEST_START {
        (String::new(), start)
    } else {
        (format!("{margin}{start}\n"), " ".to_owned())
    };
    let blank = " ".repeat(display_width(&lead));
    let lines = rest.iter().map(|Step { sign, formula, reason }| {
        let (lead, sign) = (mem::replace(&mut lead, blank.clone()), inline(prose, sign));
        (format!("{margin}{lead} {sign} {}", inline(prose, formula)), reason)
    });
    above + &with_reasons(prose, lines.collect(), WIDEST_STEP + 12)
}

pub fn calculation(prose: Prose, steps: &[Step<'_>]) -> String {
    let width = steps.iter().map(|it| display_width(&inline(prose, &it.sign))).max().unwrap_or(0);
    let line = |step: &Step<'_>| {
        format!("  {:width$} {}", inline(prose, &step.sign), inline(prose, &step.formula))
    };
    with_reasons(prose, steps.iter().map(|step| (line(step), &step.reason)).collect(), WIDEST_STEP)
}

/// Lines with their reasons in a column. A line that is wider than `widest` has its reason below it.
fn with_reasons(prose: Prose, lines: Vec<(String, &Option<Inline<'_>>)>, widest: usize) -> String {
    let least = lines.first().map_or(0, |(line, _)| line.len() - line.trim_start().len()) + 3;
    let widths = lines.iter().filter(|(_, why)| why.is_some()).map(|(line, _)| display_width(line));
    let margin = " ".repeat(3 + widths.filter(|&width| width <= widest).max().unwrap_or(least));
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
