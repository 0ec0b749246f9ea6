//! Tab completion of the word at the cursor. The likeliest candidate comes first.

use std::ops::Range;

use itertools::Itertools;

use crate::calculator::game::request;
use crate::calculator::{Calculator, help, settings};
use crate::language::syntax::{
    CONTINUING_WORDS, GREEK, HINT_WORDS, KEYWORDS, Reader, STEP_WORDS, ends_with_words, first_word,
    is_among, is_keyword, is_word_part, last_word, outside_labels, statement_keywords,
};
use crate::laws::library;
use crate::render::Prose;

/// The grammar's operators, by their names in LaTeX.
const SYMBOLS: [(&str, char); 23] = [
    ("times", '×'),
    ("cdot", '·'),
    ("cup", '∪'),
    ("cap", '∩'),
    ("ne", '≠'),
    ("neq", '≠'),
    ("le", '≤'),
    ("leq", '≤'),
    ("ge", '≥'),
    ("geq", '≥'),
    ("in", '∈'),
    ("land", '∧'),
    ("wedge", '∧'),
    ("lor", '∨'),
    ("vee", '∨'),
    ("neg", '¬'),
    ("lnot", '¬'),
    ("implies", '⇒'),
    ("Rightarrow", '⇒'),
    ("iff", '⇔'),
    ("Leftrightarrow", '⇔'),
    ("forall", '∀'),
    ("exists", '∃'),
];

/// The signs that take a subscript, besides the Greek letters.
const INDEXED: [(&str, char); 3] = [("varepsilon", 'ε'), ("Gamma", 'Γ'), ("aleph", 'ℵ')];

/// What might finish the word that is being typed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Completion {
    /// How it is shown in a list of candidates.
    pub display: String,
    /// What takes the place of the word.
    pub replacement: String,
}

impl Calculator {
    /// Where the last word of a text starts, in bytes, and what might stand in its place.
    ///
    /// ```
    /// let (start, found) = ordinal_chomp::Calculator::new().completions("1 + grun");
    /// assert_eq!((start, &*found[0].replacement), (4, "grundy("));
    /// ```
    #[must_use]
    pub fn completions(&self, text: &str) -> (usize, Vec<Completion>) {
        self.vocabulary().completions(text)
    }

    /// The bytes of the word at a cursor, which has these two texts around it, and what might stand in
    /// their place.
    ///
    /// ```
    /// let (word, found) = ordinal_chomp::Calculator::new().completions_between("1 + win", "er(p)");
    /// assert_eq!((word, &*found[0].replacement), (4..10, "winner("));
    /// ```
    #[must_use]
    pub fn completions_between(
        &self,
        before: &str,
        after: &str,
    ) -> (Range<usize>, Vec<Completion>) {
        self.vocabulary().completions_between(before, after)
    }

    pub(crate) fn vocabulary(&self) -> Vocabulary {
        Vocabulary {
            names: self.names().sorted().collect(),
            labels: self.labels().sorted().map(str::to_owned).collect(),
            ..Vocabulary::default()
        }
    }
}

/// What may be typed at the present prompt, besides the language's own words.
#[derive(Default)]
pub struct Vocabulary {
    pub names: Vec<String>,
    /// Those of the session's claims.
    pub labels: Vec<String>,
    /// The earlier lines of a statement that is unfinished.
    pub earlier: String,
    pub is_game: bool,
    /// Whether symbols stay as their names in LaTeX, which the language reads too.
    pub ascii: bool,
}

impl Vocabulary {
    /// The bytes of the word at the cursor, and what might stand in their place.
    pub fn completions_between(
        &self,
        before: &str,
        after: &str,
    ) -> (Range<usize>, Vec<Completion>) {
        let (start, mut found) = self.completions(before);
        let tail = &after[..after.find(|c| !is_word_part(c)).unwrap_or(after.len())];
        let agreement = |it: &Completion| -> usize {
            let rest = it.replacement.get(before.len() - start..).unwrap_or_default();
            rest.chars()
                .zip(after.chars())
                .take_while(|(a, b)| a == b)
                .map(|(a, _)| a.len_utf8())
                .sum()
        };
        let is_call = |it: &Completion| it.replacement.ends_with('(');
        let replaced = match found.iter().map(agreement).max() {
            Some(most @ 1..) if most >= tail.len() => {
                found.retain(|it| agreement(it) == most);
                most
            }
            // As in `cou|moves(p)`, where a call is being put around it.
            _ if self.stands_alone(tail) => 0,
            _ if after[tail.len()..].starts_with('(') && found.iter().any(is_call) => {
                found.retain(is_call);
                tail.len() + 1
            }
            _ => tail.len(),
        };
        (start..before.len() + replaced, found)
    }

    /// Whether a word means something as it is, and so is not the end of another.
    fn stands_alone(&self, word: &str) -> bool {
        word.chars().count() == 1
            || word.starts_with(|c: char| !c.is_ascii_alphabetic())
            || is_keyword(word)
            || help::Builtin::named(word).is_some()
            || self.names.iter().any(|name| name.trim_end_matches('(') == word)
    }

    /// Where the word that is being typed starts, and what might stand in its place.
    fn completions(&self, text: &str) -> (usize, Vec<Completion>) {
        let statement = text.rsplit([';', '\n']).next().unwrap_or_default().trim_start();
        let word = last_word(statement).trim_start_matches(|c: char| c.is_ascii_digit());
        let before = &statement[..statement.len() - word.len()];
        let argument = before.split_once(' ').map(|(keyword, _)| &statement[keyword.len()..]);
        let keyword = first_word(statement).to_lowercase();
        let (typed, candidates) = match (keyword.as_str(), argument.map(str::trim_start)) {
            _ if let Some(before) = before.strip_suffix('\\') => {
                (&statement[before.len()..], self.symbols(word, ends_with_operand(before)))
            }
            ("help", Some(topic)) => {
                (topic, starting(topic, help::names().map(|name| self.typed(name))))
            }
            ("set", Some(setting)) => match setting.split_once(' ') {
                None => (setting, starting(setting, settings::NAMES)),
                Some(("cited", _)) => (word, starting(word, ["on", "off"])),
                Some(_) => (word, Vec::new()),
            },
            _ if let Some(typed) = open_label(statement) => (typed, self.labels(typed)),
            _ if ends_with_words(before, &["by"]) => (word, starting(word, ["induction on "])),
            _ if ends_with_words(before, &["by", "induction"]) => (word, starting(word, ["on "])),
            _ => {
                let is_in_a_proof = self.is_in_a_proof(text);
                let is_asserted = is_among(&keyword, &["claim", "refute", "explain"]);
                let last = before.trim_end().chars().next_back();
                let particular = match last {
                    None | Some('{' | '}') if is_in_a_proof => {
                        [&STEP_WORDS[..], &HINT_WORDS].concat()
                    }
                    None => statement_keywords().collect(),
                    _ if is_in_a_proof && ends_with_words(before, &["obtain"]) => vec!["least"],
                    _ if is_in_a_proof || is_asserted => HINT_WORDS.to_vec(),
                    _ => Vec::new(),
                };
                (word, self.words(word, &particular, ends_with_operand(before)))
            }
        };
        (text.len() - typed.len(), candidates)
    }

    fn is_in_a_proof(&self, text: &str) -> bool {
        let mut reader = Reader::of_whole_text();
        for line in self.earlier.lines().chain(text.lines()) {
            reader.push_line(line);
        }
        reader.is_in_a_proof()
    }

    /// The labels of claims and the names of laws, each with its closing quotation mark.
    fn labels(&self, typed: &str) -> Vec<Completion> {
        let laws = library().iter().map(|entry| entry.rule.name);
        let all = self.labels.iter().map(String::as_str).chain(laws);
        let typed = typed.to_lowercase();
        let found = all.filter(|label| label.to_lowercase().starts_with(&typed)).unique();
        found
            .map(|label| Completion {
                display: label.to_owned(),
                replacement: format!("{label}\""),
            })
            .collect()
    }

    /// `particular` are the words that may stand only in a place such as this one.
    fn words(&self, typed: &str, particular: &[&str], wants_operator: bool) -> Vec<Completion> {
        let words = if self.is_game {
            starting(typed, request::words().sorted())
        } else {
            let keywords = particular.iter().chain(&KEYWORDS).map(|&word| word.to_owned());
            let calls = help::functions().map(|function| format!("{}(", function.name()));
            let mut words =
                starting(typed, self.names.iter().cloned().chain(keywords).chain(calls));
            words.sort_by_key(|it| is_among(&it.replacement, &CONTINUING_WORDS) != wants_operator);
            words
        };
        if !words.is_empty() || self.ascii {
            return words;
        }
        let letters = GREEK.iter().filter(|(name, _)| name.starts_with(typed));
        letters.exactly_one().map(|(_, letter)| same(letter.to_string())).into_iter().collect()
    }

    /// The symbol if only one has a LaTeX name that begins so, and otherwise the names of them all.
    fn symbols(&self, typed: &str, wants_operator: bool) -> Vec<Completion> {
        let all = GREEK.iter().chain(&INDEXED).chain(&SYMBOLS);
        let mut found = all.filter(|(name, _)| name.starts_with(typed)).collect_vec();
        found.sort_by_key(|it| SYMBOLS.contains(it) != wants_operator);
        if found.iter().any(|(name, _)| *name == typed) {
            found.retain(|(name, _)| *name == typed);
        }
        if self.ascii {
            return found.iter().map(|(name, _)| same(format!("\\{name}"))).collect();
        }
        if let Ok(symbol) = found.iter().map(|(_, symbol)| symbol).all_equal_value() {
            return vec![same(symbol.to_string())];
        }
        let offer = |&(name, symbol)| Completion {
            display: format!("\\{name} {symbol}"),
            replacement: format!("\\{name}"),
        };
        found.into_iter().map(offer).collect()
    }

    fn typed(&self, name: &str) -> String {
        Prose { ascii: self.ascii, color: false }.words(&name.to_lowercase())
    }
}

/// What has been typed of a label that `using` or `explain` is to name.
fn open_label(statement: &str) -> Option<&str> {
    let (quote, _) = outside_labels(statement).last().filter(|&(_, c)| c == '"')?;
    let (before, typed) = (&statement[..quote], &statement[quote + 1..]);
    let is_named = before.trim_end().ends_with("\",") && before.contains("using")
        || ["using", "explain"].iter().any(|word| ends_with_words(before, &[word]));
    (is_named && !typed.contains('"')).then_some(typed)
}

fn ends_with_operand(text: &str) -> bool {
    let (text, word) = (text.trim_end(), last_word(text.trim_end()));
    text.ends_with([')', ']', '}'])
        || !(word.is_empty() || word == "x" || is_keyword(word) || is_among(word, &STEP_WORDS))
}

/// Those of the words that begin so, in their order.
fn starting(typed: &str, words: impl IntoIterator<Item: Into<String>>) -> Vec<Completion> {
    let words = words.into_iter().map(Into::into).filter(|word: &String| word.starts_with(typed));
    words.unique().map(same).collect()
}

fn same(word: String) -> Completion {
    Completion { display: word.clone(), replacement: word }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::syntax::parse_expression;

    /// The lines that Tab offers.
    fn offers(vocabulary: &Vocabulary, text: &str) -> Vec<String> {
        let (start, found) = vocabulary.completions(text);
        found.iter().map(|it| format!("{}{}", &text[..start], it.replacement)).collect()
    }

    #[test]
    fn a_word_is_completed_by_its_place() {
        let vocabulary = Vocabulary { names: vec!["width".into()], ..Vocabulary::default() };
        let cases: [(&str, &[&str]); 18] = [
            ("1; expl", &["1; explain"]),
            ("1 + expl", &[]),
            ("ω+wi", &["ω+width", "ω+winner("]),
            ("2\\tim", &["2×"]),
            ("2×\\omega", &["2×ω"]),
            ("2×ome", &["2×ω"]),
            ("\\eps", &["ε"]),
            ("\\varepsilon", &["ε"]),
            ("2×\\ale", &["2×ℵ"]),
            ("eps", &["epsilon("]),
            ("\\Gam", &["Γ"]),
            ("veb", &["veblen("]),
            ("\\le", &["≤"]),
            ("\\c", &["\\chi", "\\cdot", "\\cup", "\\cap"]),
            ("help unique h", &["help unique height"]),
            ("set time-", &["set time-limit"]),
            ("set cited o", &["set cited on", "set cited off"]),
            ("set time-limit ", &[]),
        ];
        for (text, expected) in cases {
            assert_eq!(offers(&vocabulary, text), expected, "after {text}");
        }
    }

    #[test]
    fn the_likely_word_comes_first() {
        let vocabulary = Vocabulary { names: vec!["most".into()], ..Vocabulary::default() };
        for (text, first) in [
            ("ex", "explain"),
            ("claim ex", "claim exists"),
            ("se", "set"),
            ("winner(p) = se", "winner(p) = second"),
            ("mo", "most"),
            ("mov", "move("),
            ("co", "count("),
            ("claim i", "claim if"),
            ("claim n i", "claim n in"),
            ("claim w", "claim winner("),
            ("table n in 1..9 w", "table n in 1..9 where"),
            ("2\\t", "2\\times"),
            ("2+\\t", "2+\\theta"),
        ] {
            assert_eq!(offers(&vocabulary, text)[0], first);
        }
    }

    #[test]
    fn a_word_is_completed_from_its_middle() {
        let vocabulary = Vocabulary { names: vec!["width".into()], ..Vocabulary::default() };
        let cases: [(&str, &[&str]); 12] = [
            ("gr|undy(3×4)", &["grundy(3×4)"]),
            ("mo|ves(p)", &["moves(p)"]),
            ("winne|r(p)", &["winner(p)"]),
            ("wi|er(p)", &["winner(p)"]),
            ("wi|(p)", &["winner(p)"]),
            ("wi|th + 1", &["width + 1", "winner( + 1"]),
            ("cou|moves(p)", &["count(moves(p)"]),
            ("gr|3×4", &["grundy(3×4"]),
            ("gr|n×n", &["grundy(n×n"]),
            ("2×\\ome|ga+1", &["2×ω+1"]),
            ("set ti|me-limit 5", &["set time-limit 5"]),
            ("explain \"sums a|ssociate\"", &["explain \"Sums associate\""]),
        ];
        for (text, expected) in cases {
            let (before, after) = text.split_once('|').unwrap();
            let (word, found) = vocabulary.completions_between(before, after);
            let line = [before, after].concat();
            let completed = |it: &Completion| {
                [&line[..word.start], &it.replacement, &line[word.end..]].concat()
            };
            assert_eq!(found.iter().map(completed).collect_vec(), expected, "in {text}");
        }
    }

    #[test]
    fn hints_steps_and_labels_are_completed_where_they_may_stand() {
        let mut calculator = Calculator::new();
        calculator.run("claim \"Lemma 1\": 1 = 1");
        let mut vocabulary = calculator.vocabulary();
        let cases: [(&str, &str, &[&str]); 12] = [
            ("claim P ", "us", &["using"]),
            ("1 + ", "us", &[]),
            ("claim P by ", "ind", &["induction on "]),
            ("claim P by induction ", "", &["on "]),
            ("claim P by { ", "ha", &["have"]),
            ("claim P by { have Q; ", "ob", &["obtain"]),
            ("claim P by { obtain ", "lea", &["least"]),
            ("claim P by { have Q }; ", "ob", &[]),
            ("claim P using \"", "Lem", &["Lemma 1\""]),
            ("claim P using \"Lemma 1\", \"", "sums ass", &["Sums associate\""]),
            ("explain \"", "Lemma ", &["Lemma 1\""]),
            ("claim \"", "Lem", &[]),
        ];
        for (before, typed, expected) in cases {
            let expected = expected.iter().map(|it| format!("{before}{it}")).collect_vec();
            assert_eq!(offers(&vocabulary, &format!("{before}{typed}")), expected);
        }
        vocabulary.earlier = "claim P by {\n".into();
        assert_eq!(offers(&vocabulary, "  supp"), ["  suppose"]);
    }

    #[test]
    fn games_and_ascii_change_what_is_offered() {
        let vocabulary = Vocabulary { is_game: true, ascii: true, ..Vocabulary::default() };
        assert_eq!(offers(&vocabulary, "h"), ["help", "hint", "history"]);
        assert_eq!(offers(&vocabulary, "1 \\ome"), ["1 \\omega"]);
    }

    #[test]
    fn the_grammar_reads_every_symbol_and_its_name() {
        for (name, symbol) in SYMBOLS {
            let is_read = |sign: &str| {
                ["a {} b", "{} a", "{} a: b"]
                    .map(|form| parse_expression(&form.replace("{}", sign)).is_ok())
            };
            let forms = is_read(&symbol.to_string());
            assert!(forms.contains(&true) && forms == is_read(&format!("\\{name}")), "{name}");
        }
    }
}
