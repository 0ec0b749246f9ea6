//! Results as plain text.

use std::fmt::Write as _;
use std::io::{self, Write};

use bytesize::ByteSize;
use textwrap::core::display_width;

use super::picture::Marks;
use super::prose::{Prose, Tone};
use super::{deadline, help, picture, replay, strategy, table, tree, wording, working};
use crate::calculator::certify::Certificate;
use crate::calculator::drawing::Drawing;
use crate::calculator::report::{Analysis, Claim, Evaluation, Outcome};
use crate::calculator::settings::Settings;
use crate::calculator::tally::Tally;
use crate::language::syntax::Prominence;
use crate::language::value::Value;
use crate::proof::{Basis, Evidence, Message, Player, Proved, Unknown};

/// In a script, which the reader does not have in view, a claim is repeated beside its verdict.
pub fn write(
    prose: Prose,
    outcome: &Outcome,
    is_script: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    // Values, positions and tables may be huge, so they go straight out.
    let rest = match outcome {
        Outcome::Value(Evaluation { value: Ok(value), evidence }) => {
            writeln!(out, "{}", prose.math(value))?;
            doubt(prose, value) + &rests_on(prose, evidence.basis())
        }
        Outcome::Value(Evaluation { value: Err(reason), .. }) => unknown(prose, reason),
        Outcome::Position(analysis, evidence) => {
            headline(prose, analysis, out)?;
            reasons(prose, analysis, evidence)
        }
        Outcome::Claim(claim) => self::claim(prose, claim, is_script),
        Outcome::Explain(subject, steps, working) => {
            if let Outcome::Position(analysis, _) = &**subject {
                headline(prose, analysis, out)?;
                let pointer = strategy::pointer(analysis).map(|it| prose.sentence(&it) + "\n");
                lack_of_move(prose, analysis)
                    + &tree::draw(prose, steps)
                    + &pointer.unwrap_or_default()
            } else {
                write(prose, subject, is_script, out)?;
                working
                    .as_ref()
                    .map_or_else(|| tree::draw(prose, steps), |it| working::text(prose, it))
            }
        }
        Outcome::Strategy(playbook) => {
            headline(prose, &playbook.opening, out)?;
            let defence = playbook.defence.as_ref().map(|defence| strategy::text(prose, defence));
            defence.unwrap_or_else(|| lack_of_move(prose, &playbook.opening))
                + &rests_on(prose, playbook.basis())
        }
        Outcome::Set(settings, true) => self::settings(settings),
        Outcome::Help(page) => help::page(prose, page),
        Outcome::Show(position, moves) => {
            picture::terminal::draw(prose, position, Marks::Winning(moves))
        }
        Outcome::Draw(Drawing::Position(position, bite)) => {
            picture::terminal::draw(prose, position, bite.as_ref().into())
        }
        Outcome::Draw(Drawing::Ordinal(ordinal)) => picture::terminal::ordinal(prose, ordinal),
        Outcome::Replay(game) => replay::text(prose, game),
        Outcome::Print(Prominence::Line, text) => prose.words(text) + "\n",
        Outcome::Print(prominence, text) => {
            let (text, rule) =
                (prose.words(text), if *prominence == Prominence::Title { "=" } else { "-" });
            format!(
                "\n{}\n{}\n",
                prose.paint(Tone::Strong, &text),
                rule.repeat(display_width(&text))
            )
        }
        Outcome::Table(table) => return table::text::write(prose, table, out),
        Outcome::Plot(plot) => {
            deadline::whole(|| picture::terminal::plot(prose, plot)).unwrap_or_default()
        }
        Outcome::Certificate(Certificate { lines, file: None, .. }) => {
            return deadline::in_time(lines).try_for_each(|line| writeln!(out, "{line}"));
        }
        Outcome::Certificate(Certificate { position, winner, lines, file: Some(file), .. }) => {
            let (members, file) = (lines.len() - 1, prose.words(&file.text));
            let noun = if members == 1 { "P-position" } else { "P-positions" };
            format!(
                "{}: the {winner} player wins.\n  The certificate in {file} has {members} {noun}.\n",
                prose.brief(position)
            )
        }
        Outcome::Let(..)
        | Outcome::Define(_)
        | Outcome::Load(_)
        | Outcome::Set(..)
        | Outcome::Play(_)
        | Outcome::Quit
        | Outcome::Error(_) => return Ok(()),
    };
    out.write_all(rest.as_bytes())
}

fn unknown(prose: Prose, unknown: &Unknown) -> String {
    let reason = Prose::paragraph(&prose.sentence(&unknown.reason), "  ", "    ");
    format!("{}.\n{reason}", prose.paint(Tone::Doubtful, "unknown"))
}

pub fn rests_on(prose: Prose, standing: Option<Basis>) -> String {
    let line = |standing| prose.paint(Tone::Aside, &format!("  Rests on {}.", standing)) + "\n";
    standing.map(line).unwrap_or_default()
}

fn doubt(prose: Prose, value: &Value) -> String {
    let line = |why: &Unknown| format!("  There may be more: {}.\n", prose.message(&why.reason));
    value.doubt().map(line).unwrap_or_default()
}

fn headline(prose: Prose, analysis: &Analysis, out: &mut dyn Write) -> io::Result<()> {
    let Analysis { position, winner, bite } = analysis;
    let wins =
        |player| format!("the {} wins", prose.paint(Tone::Strong, &format!("{player} player")));
    let verdict = match (winner, bite) {
        (Err(reason), _) => unknown(prose, reason),
        (Ok(_), Some(Ok(Proved { value: bite, .. }))) => {
            let rest =
                position.bite(bite).map(|rest| format!(", which leaves {}", prose.brief(&rest)));
            let bite = prose.paint(Tone::Strong, &prose.math(bite).to_string());
            format!("{} by biting {bite}{}.\n", wins(Player::First), rest.unwrap_or_default())
        }
        (Ok(winner), Some(Err(_))) => {
            let method = prose.words(&wording::method(&winner.derivation));
            format!("{}, by {method}. That proof names no move.\n", wins(Player::First))
        }
        (Ok(winner), None) => format!("{}.\n", wins(winner.value)),
    };
    write!(out, "{}: {verdict}", prose.math(position))
}

/// Sentences that stand under an answer.
fn details(prose: Prose, sentences: &[Message]) -> String {
    sentences.iter().map(|it| Prose::paragraph(&prose.message(it), "  ", "    ")).collect()
}

fn lack_of_move(prose: Prose, analysis: &Analysis) -> String {
    details(prose, wording::lack_of_move(analysis).as_slice())
}

pub fn reasons(prose: Prose, analysis: &Analysis, evidence: &Evidence) -> String {
    details(prose, &wording::reasons(analysis))
        + &rests_on(prose, wording::standing(analysis, evidence))
}

fn claim(prose: Prose, claim: &Claim, is_script: bool) -> String {
    let tone = match claim.truth {
        Err(_) => Tone::Doubtful,
        Ok(_) if claim.went_as_expected() => Tone::Good,
        Ok(_) => Tone::Bad,
    };
    let mut text = prose.paint(tone, claim.verdict()) + wording::expectation(claim);
    if let Some(subject) = claim.label.as_ref().or(is_script.then_some(&claim.proposition)) {
        let _ = write!(text, ": {}", prose.quote(subject));
    }
    if let Some(standing) = claim.basis {
        text += &prose.paint(Tone::Aside, &format!("  (rests on {})", standing));
    }
    text.push('\n');
    text + &match &claim.truth {
        Err(reason) => Prose::paragraph(&prose.sentence(&reason.reason), "  ", "    "),
        Ok(truth) => details(prose, &wording::particulars(claim, *truth)),
    }
}

pub fn settings(Settings { time_limit, memory_limit, cited }: &Settings) -> String {
    let (time, memory) = (
        time_limit.unwrap_or_default().as_secs_f64(),
        ByteSize(*memory_limit).display().si_short(),
    );
    format!(
        "time-limit {time}\nmemory-limit {memory}\ncited {}\n",
        if *cited { "on" } else { "off" }
    )
}

pub fn tally(prose: Prose, tally: &Tally) -> String {
    let Tally { proved, refuted, undecided, surprises, .. } = tally;
    let claims = if tally.total() == 1 { "claim" } else { "claims" };
    let judgement = match surprises.len() {
        0 if tally.total() == 1 => prose.paint(Tone::Good, "as expected") + ".",
        0 => prose.paint(Tone::Good, "all as expected") + ".",
        count => prose.paint(Tone::Bad, &format!("{count} not as expected")) + ":",
    };
    let counts = format!("{proved} proved, {refuted} refuted, {undecided} undecided");
    let mut text = format!("{} {claims}: {counts}; {judgement}\n", tally.total());
    for surprise in surprises {
        let file = surprise
            .file
            .as_ref()
            .map(|file| format!("{}, ", prose.words(file)))
            .unwrap_or_default();
        let label = surprise
            .label
            .as_ref()
            .map(|label| format!(" \"{}\"", prose.quote(label)))
            .unwrap_or_default();
        let verdict =
            surprise.truth.map_or("undecided", |truth| if truth { "proved" } else { "refuted" });
        let keyword = if surprise.expected { "claim" } else { "refute" };
        let _ = writeln!(text, "  {file}line {}: {keyword}{label} was {verdict}", surprise.line);
    }
    text
}
