//! A report as the page shows it, with what can be copied and saved of it.

use super::protocol::{Card, Download};
use super::worker;
use crate::calculator::report::{Outcome, Report};
use crate::language::syntax::{Statement, bound_name};
use crate::render::{FigureFormat, Format, Prose, figures, html};

/// A longer answer can be saved as text, since the page may cut it short.
const LONG: usize = 10_000;

pub fn of(report: &Report) -> Card {
    let (verdict, is_as_expected) = match &report.outcome {
        Outcome::Claim(claim) => (Some(claim.verdict()), claim.went_as_expected()),
        _ if report.error().is_some() => (Some("error"), false),
        _ => (None, true),
    };
    let text = &report.source.text;
    Card {
        file: report.source.file.as_deref().map(str::to_owned),
        line: report.line(),
        source: Prose::default().quote(text),
        script: match report.outcome {
            Outcome::Quit => String::new(),
            // It may lack a bracket, and would then run on into the next line.
            Outcome::Error(_) => format!("{text}\n;\n"),
            _ => format!("{text}\n"),
        },
        is_verbatim: !matches!(report.outcome, Outcome::Quit | Outcome::Play(_)),
        html: html::report(report).0,
        verdict,
        is_as_expected,
        binds: matches!(report.outcome, Outcome::Set(_, false))
            || bound_name(&report.source).is_some(),
        binds_ans: matches!(report.outcome, Outcome::Value(_) | Outcome::Position(..))
            && matches!(report.statement.as_deref(), None | Some(Statement::Evaluate(_))),
        is_stopped: worker::is_interrupted(),
        latex: html::latex(report),
        downloads: downloads(report),
        game: None,
    }
}

fn downloads(report: &Report) -> Vec<Download> {
    let file =
        |label: &str, name: &str, text| Download { label: label.into(), name: name.into(), text };
    match &report.outcome {
        Outcome::Table(_) => {
            Vec::from_iter(report.render(Format::Csv).map(|text| file("CSV", "table.csv", text)))
        }
        Outcome::Certificate(certificate) => {
            let name = certificate.file.as_ref().map_or("certificate.jsonl", |file| &file.text);
            vec![file("certificate", name, certificate.lines.join("\n") + "\n")]
        }
        Outcome::Value(_) | Outcome::Position(..) | Outcome::Explain(..) | Outcome::Strategy(_) => {
            let text = report.render(Format::Text).ok().filter(|text| text.len() > LONG);
            Vec::from_iter(text.map(|text| file("text", "answer.txt", text)))
        }
        outcome => {
            let pictures = figures(outcome, FigureFormat::Svg { ascii: false });
            let is_single = pictures.len() == 1;
            let picture = |(number, text): (usize, _)| match number {
                _ if is_single => file("SVG", "picture.svg", text),
                _ => file(&format!("SVG {number}"), &format!("picture-{number}.svg"), text),
            };
            (1..).zip(pictures).map(picture).collect()
        }
    }
}
