//! Scripts as people and their editors really save them, and input at the limits.

use itertools::Itertools;

use super::harness::{chomp, json};

const CLEAN: &str = "# Café rules\nlet rows = [5, 3, 2]\nclaim \"two rows\": winner(2×ω) = second and\n  7 - 2 = 5\nrows\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_way_to_save_a_script_gives_the_same_result() {
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let texts = [
        marked.clone(),
        CLEAN.replace('\n', "\r"),
        CLEAN.trim_end().to_owned(),
        CLEAN.replace(" = ", "\t=\u{a0}").replace('×', "\u{200b}×\u{200b}"),
        CLEAN.replace("winner", "win\u{200b}ner"),
        CLEAN.replace("\"two rows\"", "“two rows”").replace('-', "−"),
        CLEAN.replace("2×ω", "$2 \\times \\omega$"),
        CLEAN
            .replace("claim", "Claim")
            .replace("let", "LET")
            .replace("and", "AND")
            .replace("second", "Second"),
        CLEAN.replace("# Café rules", "#!/usr/bin/env chomp").replace("2]", "2,]"),
    ];
    let latin1 = CLEAN.replace("2×ω", "2xw").chars().map(|c| u8::try_from(c).unwrap()).collect();
    let encoded = [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), latin1];
    let clean = json(CLEAN);
    assert!(clean.len() == 3 && clean[1]["verdict"] == "proved" && clean[2]["line"] == 5);
    for variant in texts.map(String::into_bytes).into_iter().chain(encoded) {
        assert_eq!(json(&variant), clean, "{:?}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn another_encoding_is_named_with_its_line() {
    let objects = json(b"1\n2\xd73\nclaim \"caf\xe9\": true\n4");
    for (object, line) in objects[1..3].iter().zip(2..) {
        assert!(
            object["line"] == line && object["message"].as_str().unwrap().contains("Windows-1252"),
            "{object}"
        );
    }
    assert_eq!(objects[3]["value"], "4");
    let run = chomp(&[], utf16("1+1", u16::to_le_bytes));
    assert!(
        run.status == 2 && run.stderr.contains("line 1") && run.stderr.contains("UTF-16"),
        "{run}"
    );
}

#[test]
fn each_limit_names_itself_and_spoils_one_statement() {
    const MANY: usize = 100_000;
    for (statement, limit) in [
        ("(".repeat(MANY), "nested too deeply"),
        (format!("{}1{}", "(".repeat(201), ")".repeat(201)), "nested too deeply"),
        ("w^".repeat(MANY) + "w", "nested too deeply"),
        ("not ".repeat(MANY) + "true", "nested too deeply"),
        (
            (0..MANY).map(|n| format!("forall a{n} in 1..1: ")).join("") + "true",
            "nested too deeply",
        ),
        ("let s = {}; ".to_owned() + &"let s = {s}; ".repeat(200), "nested too deeply"),
        ("let a = 1; ".to_owned() + &"let a = w^a; ".repeat(201), "nested too deeply"),
        ("let a = w; ".to_owned() + &"let a = w^(a+1)+w^a; ".repeat(19), "4 MiB when written out"),
        ("9".repeat(400_000), "2^20 bits"),
        ("1+".repeat(3 << 20) + "1", "4 MiB"),
        ("(1..10^9) - {5}".to_owned(), "1,000,000 members"),
        ("table m in 1..1000, n in 1..1000: 0".to_owned(), "100,000 cells"),
    ] {
        let objects = json(format!("{statement}\nlet after = 1"));
        let message = objects.iter().find_map(|object| object["message"].as_str());
        assert!(
            message.is_some_and(|message| message.contains(limit)),
            "{message:?} for {statement:.40}"
        );
        assert_eq!(objects.last().unwrap()["value"], "1");
    }
}

#[test]
fn long_and_deep_input_within_the_limits_is_answered() {
    let terms = (2..=20_000).rev().map(|n| format!("w^{n}")).join("+");
    for (statement, value) in [
        (terms.clone(), terms.as_str()),
        (vec!["1"; 100_000].join(" +\n"), "100000"),
        (format!("{}1{}", "(1+1*1^".repeat(200), ")".repeat(200)), "2"),
        (vec!["true"; 100_000].join(" implies "), "true"),
        (
            format!(
                "({}) = [{}]",
                (1..5_000).map(|n| format!("{n}x{}", 5_000 - n)).join("|"),
                (1..5_000).rev().join(",")
            ),
            "true",
        ),
    ] {
        assert_eq!(json(&statement)[0]["value"], value, "{statement:.40}");
    }
}

#[test]
fn a_statement_that_would_be_slow_to_read_is_refused() {
    let run = chomp(&[], format!("let a = 1\n{}1\n1+1", "a=".repeat(200_001)));
    assert!(run.stderr.contains("400,000 words") && run.stdout == "2\n", "{:.300}", run.stderr);
}
