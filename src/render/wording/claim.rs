//! The verdict on a claim, and the count of a run's verdicts.

use super::{Audience, Composer};
use crate::calculator::report::{Claim, describe};
use crate::calculator::tally::{Surprise, Tally};
use crate::proof::{Argument, message};
use crate::render::document::{Inline, Style, code, math, quoted, strong, toned, whole, words};
use crate::render::prose::Tone;

impl<'a> Composer<'a> {
    pub(super) fn claim(&mut self, claim: &'a Claim) {
        let tone = match claim.truth {
            Err(_) => Tone::Doubtful,
            Ok(_) if claim.went_as_expected() => Tone::Good,
            Ok(_) => Tone::Bad,
        };
        let (verdict, label) = (toned(tone, claim.verdict()), claim.label.as_deref().map(quoted));
        // A handout states a claim as a book does. Elsewhere the verdict comes first, to be skimmed.
        if let Audience::Handout(_) = self.audience {
            let kind = if claim.expected { "Claim" } else { "Claim, expected to be false" };
            let name = strong(kind) + label.map(|label| words(" (") + label + ")");
            let proposition = self.part_of_the_question(&claim.proposition);
            self.add(Style::Headline, name + ": " + proposition + ". It is " + verdict + ".");
            self.grounds(claim);
            return self.rests_on(claim.basis);
        }
        let expectation = match (claim.expected, &claim.truth) {
            (false, Ok(false)) => ", as expected",
            (false, Ok(true)) => ", though expected to be false",
            _ => "",
        };
        let is_out_of_view = matches!(self.audience, Audience::Script);
        let subject = label.or_else(|| is_out_of_view.then(|| code(&claim.proposition)));
        let subject = subject.map(|subject| words(": ") + subject);
        let basis = claim.basis.map(|basis| toned(Tone::Aside, format!("  (rests on {basis})")));
        self.add(Style::Headline, verdict + expectation + subject + basis);
        self.grounds(claim);
    }

    /// The instance and the values that settled a claim, or why nothing did.
    fn grounds(&mut self, claim: &'a Claim) {
        let truth = match &claim.truth {
            Ok(truth) => *truth,
            Err(why) => return self.add(Style::Detail, why.reason.sentence()),
        };
        if !claim.instance.is_empty() {
            let role = if truth { "Witness" } else { "Counterexample" };
            self.add(Style::Detail, message!("{}: {}.", role, describe(&claim.instance)));
        }
        if !truth && !claim.values.is_empty() {
            let values = claim.values.iter();
            let values =
                values.map(|(part, it)| self.part_of_the_question(part) + " is " + math(it));
            let lead = if claim.instance.is_empty() { "In fact " } else { "There " };
            self.add(Style::Detail, words(lead) + Inline::join(", and ", values) + ".");
        }
    }

    /// It is mathematics if the question is set, and otherwise code.
    fn part_of_the_question(&self, text: &str) -> Inline<'a> {
        let part =
            self.question().and_then(|it| it.descendants().find(|it| it.span.text() == text));
        part.map_or_else(|| message!("{}", Argument::code(text)).into(), whole)
    }

    pub fn tally(&mut self, tally: &Tally) {
        let Tally { proved, refuted, undecided, unexpected, surprises, .. } = tally;
        let (claims, all) = match tally.total() {
            0 => return,
            1 => ("1 claim".to_owned(), "as expected"),
            total => (format!("{total} claims"), "all as expected"),
        };
        let counts =
            format!("{claims}: {proved} proved, {refuted} refuted, {undecided} undecided; ");
        let judgement = match unexpected {
            0 => toned(Tone::Good, all) + ".",
            count => toned(Tone::Bad, format!("{count} not as expected")) + ":",
        };
        self.add(Style::Line, words(counts) + judgement);
        self.add_all(Style::Item, surprises.iter().map(surprise));
        if let more @ 1.. = unexpected - surprises.len() {
            self.add(Style::Item, words(format!("and {more} more")));
        }
    }
}

fn surprise<'a>(Surprise { file, line, label, expected, truth }: &Surprise) -> Inline<'a> {
    let file = file.as_ref().map(|file| format!("{file}, "));
    let keyword = if *expected { "claim" } else { "refute" };
    let label = label.as_deref().map(|label| words(" \"") + quoted(label) + "\"");
    let verdict = truth.map_or("undecided", |truth| if truth { "proved" } else { "refuted" });
    Inline::from(file) + format!("line {line}: {keyword}") + label + " was " + verdict
}
