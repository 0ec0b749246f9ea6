//! The words and signs that the rules use, for a reader who has not met them.

use super::derivation::Derivation;
use super::message::Message;

#[derive(Debug)]
pub struct Gloss {
    pub term: &'static str,
    /// A clause without its full stop.
    pub meaning: &'static str,
    /// The term and the meaning, with their mathematics marked.
    marked: [&'static str; 2],
    /// A text uses the term if it holds one of these.
    signs: &'static [&'static str],
}

impl Gloss {
    /// The term and the meaning, for a format that sets mathematics apart.
    pub fn wording(&self) -> [Message; 2] {
        self.marked.map(Message::marked)
    }
}

macro_rules! gloss {
    ($term:expr, $meaning:expr, $signs:expr) => {
        Gloss {
            term: const_str::replace!($term, "$", ""),
            meaning: const_str::replace!($meaning, "$", ""),
            marked: [$term, $meaning],
            signs: &$signs,
        }
    };
}

/// A meaning uses only the terms before it.
static GLOSSARY: [Gloss; 14] = [
    gloss!(
        "P-position",
        "a position that the second player wins, so one that you want to leave",
        ["P-position"]
    ),
    gloss!("option", "what one move can leave", ["option"]),
    gloss!("mex", "the least ordinal that is not among those given", ["mex"]),
    gloss!(
        "Grundy value",
        "the least ordinal that is not the value of what some move leaves. It is 0 exactly \
            when the second player wins",
        ["Grundy value", "the value"]
    ),
    gloss!("Nim heap", "a game in which a move replaces an ordinal by any smaller one", ["Nim"]),
    gloss!(
        "nim-sum $a ⊕ b$",
        "the sum in binary without carries, taken for each power of $ω$ apart. It is the \
            value of two games side by side that have the values $a$ and $b$",
        ["⊕", "nim-sum"]
    ),
    gloss!(
        "$G(h, k)$",
        "1 + the Grundy value of two rows of lengths $h ≥ k$, and 0 if both are empty",
        ["G("]
    ),
    gloss!("$⌊x⌋$", "$x$ rounded down", ["⌊"]),
    gloss!(
        "line",
        "the cells that differ in just one coordinate, such as a row",
        [" line", "Lines"]
    ),
    gloss!(
        "cut at $h$",
        "a bite that leaves a line, or the whole board, with the length $h$",
        [" cut", "cutting"]
    ),
    gloss!(
        "height",
        "the one length at which a cut leaves a P-position. In three dimensions, also the \
            number of cells in a stack",
        [" height"]
    ),
    gloss!("side", "beside two long lines, all the other cells", ["finite side", "stable"]),
    gloss!(
        "stable",
        "said of a side if, beside two infinite lines, no cut of the whole board at a \
            finite length leaves a P-position",
        ["stable"]
    ),
    gloss!(
        "formal",
        "said of a rule whose theorem is proved in Lean, in the folder docs/proofs of this \
            program's source. It is the theorem that is verified, and not the program",
        ["proved in Lean"]
    ),
];

/// The terms that these texts use, and those that their meanings use.
pub fn terms_in<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<&'static Gloss> {
    let (mut texts, mut found) = (Vec::from_iter(texts), Vec::new());
    for gloss in GLOSSARY.iter().rev() {
        if texts.iter().any(|text| gloss.signs.iter().any(|sign| text.contains(sign))) {
            texts.push(gloss.meaning);
            found.insert(0, gloss);
        }
    }
    found
}

/// The terms in as much of a derivation as is shown.
pub fn terms_of(steps: &[Derivation]) -> Vec<&'static Gloss> {
    const MOST_STEPS: usize = 200;
    let (mut waiting, mut texts) = (steps.iter().rev().collect::<Vec<_>>(), Vec::new());
    for _ in 0..MOST_STEPS {
        let Some(step) = waiting.pop() else { break };
        let premises = if step.text().is_some() { &[] } else { step.premises() };
        waiting.extend(premises.iter().take(MOST_STEPS).rev());
        texts.extend(step.rule().texts().filter(|_| !step.rule().goes_without_saying()));
        texts.extend(step.message().words());
    }
    terms_in(texts)
}
