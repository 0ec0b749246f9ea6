//! Pictures and tables, and the CSV, LaTeX and SVG formats.

use std::fs;

use insta::assert_snapshot;
use itertools::Itertools;
use quick_xml::events::Event;
use serde_json::json;

use crate::harness::{self, Run, chomp};

const BOARDS: &str = "
    show 3×5
    show 3×(ω+1)
    show [ω²+1, ω·2, 3]
    show ω×ω
    show 10^20×10^20
    show 2×ω^(ω^ω+1)
    show [30,29,28,27,26,25,24,23,22,21,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1]
    show 4×ω²
    show 2×2×ω
    show 2×2×2×2";
const COMPLEXES: &str = "
    show subsets(4)
    show complex({1,2,3}, {3,4}, {5})
    show wheel(6)
    show subsets(5, 3)
    show subsets(40)
    show complex()";
const TABLES: &str = "
    table n in 1..4: height(n)
    table m in 2..4, n in m..5: grundy(m×n)
    table m in {2, 4}, α in {ω, ω²}: winner(m×α)
    table n in 1..3: 2-n";
const CLAIMS: &str = r#"
    claim "ω² _ % $ \ { } # & ~ ^ < > 🍫 Erdős": winner(2×ω) = second
    claim forall α_1 in 1..3: winner(α_1×ω) = first
    refute "open": winner(4×ω²) = first"#;

fn run(format: &str, script: &str) -> Run {
    chomp(&["--format", format], script)
}

/// The text of a well-formed SVG file.
fn text_of(svg: &str) -> String {
    let (mut reader, mut text) = (quick_xml::Reader::from_str(svg), String::new());
    let (mut depth, mut roots) = (0, 0);
    loop {
        match reader.read_event().unwrap() {
            Event::Start(_) => (depth, roots) = (depth + 1, roots + i32::from(depth == 0)),
            Event::End(_) => depth -= 1,
            Event::Text(words) => text += &words.xml10_content(),
            Event::Eof => break,
            _ => {}
        }
    }
    assert_eq!((depth, roots), (0, 1));
    text
}

#[test]
fn boards_as_text() {
    assert_snapshot!(run("text", BOARDS));
}

#[test]
fn complexes_as_text() {
    assert_snapshot!(run("text", COMPLEXES));
}

#[test]
fn tables_as_text() {
    assert_snapshot!(run("text", TABLES));
}

#[test]
fn answers_as_latex() {
    let answers = "(ω+1)^2; height(3); 3×(ω+1); explain 2×ω";
    assert_snapshot!(run("latex", &[answers, TABLES, CLAIMS].concat()));
}

#[test]
fn pictures_as_latex() {
    assert_snapshot!(run("latex", "show [ω, 1]; show complex({1,2,3}, {3,4}); show 2×2×2×2"));
}

#[test]
fn a_staircase_is_drawn_truly_however_much_is_elided() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..40 {
        let longest = random.choice([9, 40, 1_000, 999_999]).unwrap();
        let lengths = (0..random.usize(1..90)).map(|_| random.usize(1..longest));
        let lengths = lengths.sorted().rev().collect_vec();
        let script = format!("let bar = {lengths:?}\nset time-limit 0.01\nshow bar");
        let picture = chomp(&[], &script).stdout;
        assert!(picture.lines().all(|line| line.chars().count() <= 80), "{picture}");

        let mut lines = picture.split("\n\n").nth(1).unwrap().lines();
        let header = lines.next().unwrap();
        let columns = header.split_whitespace().flat_map(str::parse::<usize>).collect_vec();
        for line in lines.filter(|line| !line.ends_with("rows")) {
            let words = line.split_whitespace().collect_vec();
            let Ok(row) = words[0].parse::<usize>() else { continue };
            let expected = columns.iter().filter(|&&column| column < lengths[row]).count();
            assert_eq!(line.matches(['■', '★', '☠']).count(), expected, "{picture}");
            if header.ends_with("length") {
                assert_eq!(words.last().unwrap().parse(), Ok(lengths[row]), "{picture}");
            }
        }
    }
}

#[test]
fn every_picture_is_one_well_formed_svg_with_its_verdict() {
    for statement in BOARDS.lines().chain(COMPLEXES.lines()).filter(|line| !line.is_empty()) {
        let Run { status, stdout, .. } = run("svg", statement);
        assert_eq!(status, 0);
        assert!(text_of(&stdout).replace('\n', " ").contains("winning move"), "{statement}");
    }
}

#[test]
fn the_picture_in_the_readme_is_the_one_that_the_command_prints() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/images/bar.svg");
    assert_eq!(run("svg", "show 3×(ω+1)").stdout, fs::read_to_string(path).unwrap());
}

#[test]
fn ascii_output_is_ascii_in_every_format() {
    let script = ["show 3×ω^ω; show subsets(4)", TABLES, CLAIMS].concat();
    for format in ["text", "json", "csv", "latex", "svg"] {
        let Run { stdout, stderr, .. } = chomp(&["--ascii", "--format", format], &script);
        assert!(!stdout.is_empty() && stdout.is_ascii() && stderr.is_ascii(), "{stdout}{stderr}");
    }
}

#[test]
fn csv_holds_the_grid_and_leaves_the_notes_to_standard_error() {
    let Run { status, stdout, stderr } =
        run("csv", "let k = 4; set cited on; table m in {2, k}, α in {ω, ω²}: move(m×α) = none");
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(stdout.as_bytes());
    let records = reader.records().map(Result::unwrap).collect_vec();
    assert_eq!(
        records,
        [vec!["m \\ α", "w", "w^2"], vec!["2", "true", "false"], vec!["4", "false", "unknown"]]
    );
    assert!(stderr.contains("unknown at m = 4, α = ω²: this is an open problem"), "{stderr}");
    assert!(stderr.contains("rests on"), "{stderr}");
    assert_eq!(status, 0);
}

#[test]
fn a_statement_that_does_not_suit_the_format_leaves_the_file_whole() {
    let (table, picture) = ("table n in 1..2: n", "show 2×2");
    let cases: [(_, _, &[_]); 3] = [
        ("csv", table, &[table, picture, "1+1", "claim true", "help", "play 2×2"]),
        ("svg", picture, &[picture, table, "2×2", "help", "play 2×2"]),
        ("latex", "ω", &["help", "play 2×2"]),
    ];
    for (format, fitting, others) in cases {
        let alone = run(format, fitting);
        assert_eq!((alone.status, &*alone.stderr), (0, ""));
        for other in others {
            let both = run(format, &format!("{fitting}\n{other}"));
            assert_eq!((both.status, &both.stdout), (2, &alone.stdout), "{format}: {other}");
            assert!(both.stderr.starts_with("error: line 2: "), "{}", both.stderr);
        }
    }
    // An unknown picture is no error, but it leaves work undone.
    let both = run("svg", &format!("{picture}\nshow height(4)×2"));
    assert_eq!((both.status, both.stdout), (3, run("svg", picture).stdout));
}

#[test]
fn json_tells_all_the_moves_from_some_of_them() {
    let objects = harness::json("show 3×(ω+1); show 4×ω²");
    assert_eq!(objects[0]["moves"], json!([["2", "5"]]));
    assert!(objects[1]["moves"].is_null() && objects[1]["reason"].is_string());
}

#[test]
fn wide_cells_in_latex_break_into_lines_or_are_cut_short() {
    assert_snapshot!(run("latex", "table n in 1..2: 10^100·n; table n in {10^50}: 2^(300·40)"));
}

#[test]
fn huge_things_are_cut_short() {
    for script in ["show 2×9^9^5", "show subsets(40, 20)", "table n in 1..3: 9^9^5 + n"] {
        for format in ["text", "latex"] {
            let Run { status, stdout, .. } = run(format, script);
            assert!(status == 0 && (1..2_000).contains(&stdout.len()), "{script}: {stdout}");
        }
    }
}

#[test]
fn a_replay_says_that_its_captions_describe_the_position_before_the_bite() {
    for (script, caption) in [
        ("replay subsets(4), {1,2,4}", "before the bite, and its facets are {1,2,3}, {1,2,4},"),
        ("replay subsets(5, 3), {1}", "before the bite"),
        ("replay 2×2×2×2, (1, 1, 1, 1)", "The position before the bite is not drawn"),
    ] {
        for format in ["text", "latex"] {
            let said = run(format, script).stdout.replace(['$', '\\'], "");
            assert!(said.split_whitespace().join(" ").contains(caption), "{said}");
        }
    }
}

#[test]
fn a_search_is_named_beside_a_weaker_theorem() {
    for statement in
        ["grundy(wheel(9))", "claim grundy(wheel(9)) < ω", "table n in {9}: grundy(wheel(n))"]
    {
        for format in ["text", "latex"] {
            let said = run(format, statement).stdout.split_whitespace().join(" ");
            assert!(said.contains("on a published theorem and this program's search"), "{said}");
        }
    }
}

/// The letters and digits of a text, without the markup of LaTeX or HTML.
fn letters(format: &str, text: &str) -> String {
    let mut letters = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match (format, c) {
            ("html", '<') => chars.by_ref().take_while(|&c| c != '>').for_each(drop),
            ("latex", '\\') => chars.peeking_take_while(char::is_ascii_alphabetic).for_each(drop),
            _ => letters.extend(c.is_ascii_alphanumeric().then_some(c)),
        }
    }
    letters
}

#[test]
fn latex_and_html_have_the_words_of_the_text_in_the_same_order() {
    for statement in [
        "10^9×10^9×10^9",
        "2×3",
        "ω×ω×ω",
        "moves(3×4)",
        "explain 10^9×10^9×10^9",
        "explain grundy([5, 3])",
        "explain (ω+1)·(ω+2)",
        "explain forall n < ω: n < 2^n",
        "strategy ω×ω",
        "strategy 2×3",
        "table n in 1..4: height(n)",
        "print heading \"Rows\"",
    ] {
        let text = run("text", statement).stdout;
        // Only a terminal is told where to find the laws that a proof cites.
        let text = text.split("`help NAME`").next().unwrap();
        let words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 2);
        assert!(words.clone().count() > 0, "{statement}");
        for format in ["latex", "html"] {
            let other = letters(format, &chomp(&["--format", format, "--echo"], statement).stdout);
            let mut rest = &*other;
            // LaTeX has no label over its glossary, and `forall` is set as a sign.
            for word in words.clone().filter(|&word| !["Terms", "forall"].contains(&word)) {
                let found = rest.split_once(word);
                rest = found.unwrap_or_else(|| panic!("{statement} in {format} lacks {word}")).1;
            }
        }
    }
}

#[test]
fn mathematics_in_a_law_is_set_as_mathematics() {
    let statement = "explain 2^(ω+1)";
    assert!(run("latex", statement).stdout.contains(r"{\alpha}^{{\beta}+{\gamma}}"));
    let html = run("html", statement).stdout;
    assert!(html.contains("<msup><mrow><mi>α</mi></mrow>") && !html.contains('^'), "{html}");
}

#[test]
fn what_a_user_wrote_is_not_read_for_marks_or_markup() {
    let text = "<b>$a^b$ `c`";
    let script = format!("claim \"{text}\": 1 = 2; print \"{text}\"");
    // The label stands beside the verdict and in the count.
    assert_eq!(run("html", &script).stdout.matches("&lt;b&gt;$a^b$ `c`").count(), 3);
    let latex = run("latex", &script).stdout.split_whitespace().join(" ");
    assert_eq!(latex.matches(r"\$a\^{}b\$ \`{}c\`{}").count(), 3, "{latex}");
}

#[test]
fn html_has_every_cell_of_a_large_table() {
    for (table, cells) in
        [("table n in 1..4000: n, n+1", 8_000), ("table m in 1..2, n in 1..70: n", 140)]
    {
        let run = run("html", table);
        assert_eq!((run.status, run.stdout.matches("<td>").count()), (0, cells), "{table}");
    }
}

#[test]
fn html_stands_without_the_page() {
    let html = run("html", "2×3; help; help winner; claim 1+ω = ω").stdout;
    assert!(!html.contains("<button") && html.contains("<code>1+ω = ω</code>"), "{html}");
    let ascii = chomp(&["--format", "html", "--ascii"], "show 2×ω; table n in 1..2: ω·n").stdout;
    assert!(ascii.is_ascii() && ascii.contains("&#969;"), "{ascii}");
    for statement in ["certify 2×3", "play 2×3"] {
        let run = run("html", statement);
        assert!(run.status == 2 && run.stdout.is_empty(), "{run}");
    }
}

#[test]
fn the_exponents_of_divisors_are_typeset() {
    let run = chomp(&["--format", "latex"], "divisors(12)");
    assert!(run.stdout.contains("2^{a}"), "{run}");
}
