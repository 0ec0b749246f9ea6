//! The notations of books and of other tools get a note or an error that names the likely reading.

use crate::harness::{chomp, json};

/// The notes and the errors of a script.
fn remarks(script: &str) -> String {
    chomp(&[], script).stderr
}

fn check(expected: &str, scripts: &[&str]) {
    for script in scripts {
        let found = remarks(script);
        assert!(found.contains(expected), "{script}: {found:?} lacks {expected:?}");
    }
}

#[test]
fn a_sum_of_positions() {
    check("needs brackets", &["2×2 + [3, 1]", "[3] + 2×2", "(2×2) + 3", "[2] + [2]×[3]"]);
    check("`summand(1, (0, 2))`", &["bite([3] + [2], (0, 1))", "(0, 1) in moves([3] + [2])"]);
    check("count from 1", &["bite([3] + [2], summand(3, (0, 1)))", "summand(0, 1)"]);
    check("compare Grundy values", &["[2] + [2] = [1]", "[2] + [2] = 0"]);
}

#[test]
fn pairs_that_make_no_poset() {
    check("make a cycle", &["poset(1..3, {(1, 2), (2, 3), (3, 1)})"]);
    check("not among the elements", &["poset(1..3, {(1, 4)})", "poset({}, {(1, 1)})"]);
    check("is due here, but this holds", &["poset({ω}, {})", "poset(1..3, {{1, 2}})"]);
    check("too large", &["poset(1..1001, {})", "poset(1..10^30, {})"]);
}

#[test]
fn a_reader_of_json_gets_the_notes_too() {
    let objects = json("1 # ω\n1");
    assert!(objects[0]["notes"][0].as_str().unwrap().contains("`natural_sum(1, ω)`"));
    assert_eq!(objects[1].get("notes"), None);
}

#[test]
fn a_hash_in_a_query_or_in_a_faulty_statement() {
    check("natural_sum", &["1 # ω", "ω # 1 # ω", "(ω # 1)·2"]);
}

#[test]
fn cells_counted_from_one() {
    check("(2, 3)", &["claim (3,4) in moves(3x5)", "(3, 4) in moves(3×5)"]);
    check("(1, 1)", &["claim move(4×4) = (2, 2)", "claim moves(4×4) = {(2, 2)}"]);
    check("(0, ω)", &["claim (1, ω) in moves(2×(ω+1)) and true"]);
    check("(2, 4)", &["claim (3, 5) in 3×5"]);
}

#[test]
fn rows_in_other_brackets() {
    check("`[5, 5, 3]`", &["winner((5,5,3))", "show (5, 5, 3)", "winner(5, 5, 3)"]);
    check("`[5, 3]`", &["grundy({5, 3})"]);
    check("`3×5`", &["winner((3, 5))", "winner(3, 5)"]);
}

#[test]
fn errors_name_the_likely_reading() {
    check("`3×4`", &["3-by-4", "winner(3 by 4)", "3by4", "ω-by-ω", "3 times 4"]);
    check("`ω`", &["2×∞", "2×\\infty", "2 x inf", "2 x Infinity", "2 x oo"]);
    check("`claim`", &["forall a: a = a by induction on a", "true using 'A'"]);
    check("`ans`", &["_*2", "1+_", "%+1"]);
    check("round brackets", &["{w**2}*3", "[w+1]*2", "{ω}+1", "1+{ω}", "2×{ω+1}", "winner({2×3})"]);
}

#[test]
fn a_definition_without_let() {
    check("`let f(x) = x+1`", &["f(x) = x+1", "let x = 2; f(x) = x+1", "def f(x) = x+1"]);
    check("`let f(x) = x+1`", &["f(x) := x+1", "let f(x) := x+1", "let f(x) = 1; f(x) = x+1"]);
    check("`let area(m, n) = m·n`", &["area(m, n) = m·n"]);
    check("`let a = 3`", &["a := 3", "var a = 3"]);
}

#[test]
fn a_request_in_english() {
    check("`winner(3xw)`", &["who wins 3xw", "Who wins 3xw?", "who is the winner of 3xw"]);
    check("`moves(3×5)`", &["what is the best move in 3×5?", "find winning moves for 3×5"]);
    check("`claim 1+ω = ω`", &["prove 1+ω = ω", "check that 1+ω = ω", "is 1+ω = ω?"]);
    check("`2+2`", &["what is 2+2?", "compute 2+2"]);
    check("`explain 2×2`", &["why 2×2"]);
    check("`help` lists", &["hello there", "good morning to you"]);
}

#[test]
fn a_phrase_of_mathematical_english() {
    check(
        "`forall`",
        &["claim for all a: a = a", "For every a: a = a", "claim not for all a: a = 1"],
    );
    check(
        "`forall`",
        &["claim a+0 = a for all a", "claim for all x: x = x", "claim for x in 1..3: a > 0"],
    );
    check(
        "`exists`",
        &["claim there exists a: a = 1", "claim there is a: a = 1", "claim for some a: a = 1"],
    );
    check("`:`", &["claim exists a such that a = 1"]);
    check("`iff`", &["claim true if and only if true"]);
    check("`=`", &["claim winner(2×2) is first"]);
    check("`not (a in S)`", &["claim 2 not in {1}", "claim 2 is not in {1}"]);
    check("`is_limit(a)`", &["claim ω is limit", "claim ω is a limit"]);
    check("a comma or a colon", &["claim forall m n: m = m", "claim forall a a+0 = a"]);
    check("`and` is a keyword", &["1; and 1 = 2"]);
}

#[test]
fn a_function_that_does_not_exist_or_lacks_its_brackets() {
    check("`let gcd(…) = …`", &["gcd(4, 6)", "claim gcd(4, 6) = 2"]);
    check("`let fib(…) = …`", &["1 + fib(4)", "table n in 1..2: fib(n)"]);
    check("`grundy`", &["grundi(2×2)", "nimber(2×2)", "Grundy(2×2)"]);
    check("`grundy(p)`", &["claim grundy 3×4 = 1"]);
    check("`mod(a, b)`", &["7 mod 2"]);
    check("a product", &["let a = 2; a(ω+1)", "claim forall a: a(ω+1) = a"]);
    for script in ["f(x) = x+1", "who wins 3xw", "claim for all a: a = a", "gcd(4, 6)", "7 mod 2"] {
        assert!(!remarks(script).contains("product"), "{script}");
    }
}

#[test]
fn ordinary_input_gets_no_remark() {
    let boards =
        ["2×ω+1", "ω×2", "ω+1×2", "ω×(2+1)", "ω×ω+1", "2×(2+2)×2", "2 × ω+1 × 1", "2×3-1×2"];
    let lists = [
        "[10^6, 5]",
        "[2^64, 2]",
        "[ω^2, 1]",
        "[2^3, 5]",
        "[1000, 10^2]",
        "[2^10, 2^9]",
        "[ω², ω]",
    ];
    let comments = [
        "ω+1 # a successor",
        "ω+1 # successor",
        "ω+1 # (a)",
        "claim ω+1 > ω # (3)",
        "claim ω+1 > ω # rows and columns",
        "2+2 # 4",
        "let n = 5 # n ≥ 2",
        "winner(2×ω) # second",
        "grundy([ω+7, 4]) # ω+3",
        "[ω, # first\n 2]",
    ];
    let cells =
        ["refute (3, 4) in moves(3×5)", "claim (1, 2) in moves(3×5)", "(2, 3) in moves(3×5)"];
    for script in [&boards[..], &lists, &comments, &cells].concat() {
        assert_eq!(remarks(script), "", "{script}");
    }
}
