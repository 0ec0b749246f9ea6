//! A report as the page shows it, with what can be copied and saved of it.

use ordinal_chomp::{Format, ReadError, Report, Status, html};

use crate::protocol::{Card, Download, Verdict};
use crate::{play, worker};

/// A longer answer can be saved as text, since the page may cut it short.
const LONG: usize = 10_000;

/// What has passed in the game that a statement began.
#[derive(Default)]
pub struct Conversation {
    /// The lines that the script gave to the game.
    pub lines: String,
    /// The calculator's side.
    pub html: String,
    /// Whether the game was won or left, and not just cut off by the script.
    pub is_over: bool,
}

pub fn of(report: &Report, conversation: Conversation) -> Card {
    let text = report.source();
    let mut card = Card {
        file: report.file().map(str::to_owned),
        line: report.line(),
        source: report.quote(),
        script: match report.error() {
            _ if report.is_quit() => String::new(),
            // It may begin with an operator or lack a bracket, and would then join its neighbours.
            Some(_) => format!(";\n{text}\n;\n"),
            None => format!("{text}\n"),
        },
        is_verbatim: !report.is_quit() && report.game().is_none(),
        html: html::report(report),
        verdict: verdict(report),
        is_as_expected: report.status() == Status::Success,
        binds: report.may_bind(),
        binds_ans: report.binds_ans(),
        is_stopped: worker::is_interrupted(),
        explanation: report.explanation(),
        latex: html::latex(report),
        downloads: downloads(report),
        game: None,
    };
    if let Some(game) = report.game() {
        card.html.extend([conversation.html, html::status(game, false)]);
        card.script += &conversation.lines;
        // The visitor can go on from where the script's moves end.
        if !conversation.is_over {
            card.script += "quit\n";
            card.game = Some(play::record(game));
        }
    }
    card
}

pub fn of_read_error(error: &ReadError) -> Card {
    Card {
        file: error.file.clone(),
        line: error.line,
        html: html::failure(&error.to_string()),
        verdict: Some(Verdict::Error),
        ..Card::default()
    }
}

fn verdict(report: &Report) -> Option<Verdict> {
    match report.verdict() {
        Some(Ok(true)) => Some(Verdict::Proved),
        Some(Ok(false)) => Some(Verdict::Refuted),
        Some(Err(_)) => Some(Verdict::Undecided),
        None => report.error().map(|_| Verdict::Error),
    }
}

fn downloads(report: &Report) -> Vec<Download> {
    let file =
        |label: &str, name: &str, text| Download { label: label.into(), name: name.into(), text };
    if let Some((name, lines)) = report.certificate() {
        return vec![file(
            "certificate",
            name.unwrap_or("certificate.jsonl"),
            lines.join("\n") + "\n",
        )];
    }
    let written = |format| report.render(format).unwrap_or_default();
    let mut pictures: Vec<_> = report.figures().collect();
    match pictures.len() {
        1 => vec![file("SVG", "picture.svg", pictures.remove(0))],
        2.. => (1..)
            .zip(pictures)
            .map(|(n, text)| file(&format!("SVG {n}"), &format!("picture-{n}.svg"), text))
            .collect(),
        _ if let table = written(Format::Csv)
            && !table.is_empty() =>
        {
            vec![file("CSV", "table.csv", table)]
        }
        _ => {
            let text = Some(written(Format::Text)).filter(|text| text.len() > LONG);
            Vec::from_iter(text.map(|text| file("text", "answer.txt", text)))
        }
    }
}
