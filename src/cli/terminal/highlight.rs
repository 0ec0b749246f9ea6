//! Colours for the line that is being typed. It is seldom complete, so they go by words alone.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use crate::calculator::help;
use crate::language::syntax::{
    STEP_WORDS, closing_quotes, ends_with_words, first_word, is_keyword, is_word_part,
};

const KEYWORD: Style = AnsiColor::Magenta.on_default();
const FUNCTION: Style = AnsiColor::Blue.on_default();
const ORDINAL: Style = AnsiColor::Cyan.on_default();
const LABEL: Style = AnsiColor::Green.on_default();
const COMMENT: Style = Style::new().dimmed();
const PLAIN: Style = Style::new();

pub fn highlight(line: &str) -> String {
    tokens(line).fold(String::new(), |mut painted, (token, style)| {
        let _ = write!(painted, "{style}{token}{style:#}");
        painted
    })
}

fn tokens(whole: &str) -> impl Iterator<Item = (&str, Style)> {
    let mut text = whole;
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let line = text.lines().next().unwrap_or_default();
        let (length, style) = match (first, closing_quotes(first)) {
            ('#', _) => (line.len(), COMMENT),
            (_, Some(closing)) => {
                let mut quotes = line.match_indices(closing).filter(|&(at, _)| at > 0);
                (quotes.next().map_or(line.len(), |(at, quote)| at + quote.len()), LABEL)
            }
            _ if is_word_part(first) => {
                let word = first_word(text);
                (
                    word.len(),
                    style_of(&whole[..whole.len() - text.len()], word, &text[word.len()..]),
                )
            }
            _ => (first.len_utf8(), if first.is_numeric() { ORDINAL } else { PLAIN }),
        };
        let token;
        (token, text) = text.split_at(length);
        Some((token, style))
    })
}

/// The words of proofs are not reserved, so they go by their places.
fn belongs_to_a_proof(before: &str, word: &str, after: &str) -> bool {
    let follows = |phrase: &[&str]| ends_with_words(before, phrase);
    let begins_step = || {
        let before = before.trim_end_matches([' ', '\t']);
        (before.is_empty() || before.ends_with(['{', '}', ';', '\n']))
            && after
                .strip_prefix(' ')
                .is_some_and(|it| it.starts_with(|c| is_word_part(c) || "([¬∀∃\\".contains(c)))
    };
    match word {
        "induction" => follows(&["by"]),
        "on" => follows(&["by", "induction"]),
        "least" => follows(&["obtain"]),
        _ => STEP_WORDS.contains(&word) && begins_step(),
    }
}

fn style_of(before: &str, word: &str, after: &str) -> Style {
    let is_called = after.trim_start().starts_with('(');
    let is_ordinal = |part: &str| {
        matches!(part, "ω" | "w" | "omega") || part.parse::<num_bigint::BigUint>().is_ok()
    };
    match word {
        _ if is_keyword(word) || belongs_to_a_proof(before, word, after) => KEYWORD,
        _ if is_called && help::functions().any(|function| function.name() == word) => FUNCTION,
        _ if word.split(['x', 'X']).all(is_ordinal) => ORDINAL,
        _ => PLAIN,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_take_the_colours_of_their_roles() {
        let line = "Claim “# in”: height(2xw) = height # 3";
        let coloured: Vec<_> = tokens(line).filter(|&(_, style)| style != PLAIN).collect();
        let expected = [
            ("Claim", KEYWORD),
            ("“# in”", LABEL),
            ("height", FUNCTION),
            ("2xw", ORDINAL),
            ("# 3", COMMENT),
        ];
        assert_eq!(coloured, expected);
    }

    #[test]
    fn the_words_of_a_proof_are_keywords_only_there() {
        let line = "on + case by induction on n { case n = on; have (case) }; take + 1";
        let keywords = tokens(line).filter(|&(_, style)| style == KEYWORD).map(|(word, _)| word);
        assert!(keywords.eq(["by", "induction", "on", "case", "have"]));
    }

    #[test]
    fn the_text_itself_is_kept() {
        for line in ["", "\"", "ω²×(3\n# é\n  'open\n\u{200B}+1"] {
            assert_eq!(anstream::adapter::strip_str(&highlight(line)).to_string(), line);
        }
    }
}
