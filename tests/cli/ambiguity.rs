//! A text with two likely meanings is an error, which shows how to write each of them.

use itertools::{Itertools, iproduct};
use ordinal_chomp::{Board, Calculator, Report};

use crate::harness::{chomp, json};

fn last_report(script: &str) -> Report {
    Calculator::new().run(script).pop().unwrap()
}

/// The verdict or the value of the last statement.
fn result(script: &str) -> String {
    let report = last_report(script);
    assert!(report.error().is_none(), "{script}: {report}");
    let object: serde_json::Value = serde_json::from_str(&report.to_json()).unwrap();
    let fields = ["verdict", "value", "kind"].map(|field| object[field].as_str());
    fields.into_iter().flatten().next().unwrap().to_owned()
}

/// The error of the last statement, with its help.
fn error(script: &str) -> String {
    last_report(script).error().unwrap_or_else(|| panic!("{script} is accepted")).to_string()
}

/// What the error of the last statement says to write.
fn suggestions(script: &str) -> Vec<String> {
    let error = error(script);
    assert!(error.contains("two likely meanings"), "{script}: {error}");
    let (_, help) = error.split_once("; write ").unwrap();
    let code = |choice: &str| choice.split('`').nth(1).unwrap().to_owned();
    help.split(", or ").map(code).collect()
}

/// The result of `frame` with each suggestion for `text` in the place of its `@`.
fn meanings(frame: &str, text: &str) -> Vec<String> {
    let suggestions = suggestions(&frame.replace('@', text));
    suggestions.iter().map(|written| result(&frame.replace('@', written))).collect()
}

#[test]
fn a_bound_beside_two_names() {
    for (frame, binders, expected) in [
        ("claim exists @: m+n ≠ n+m", "m, n < ω", ["refuted", "proved"]),
        ("claim forall @: m·n ≥ n", "m, n ≥ 1", ["proved", "refuted"]),
        ("claim forall @: 0 < n and m < ω", "1 ≤ m, n < ω", ["proved", "refuted"]),
        ("claim ∀ @: β > 1", "2 ≤ α, β", ["proved", "refuted"]),
        ("claim forall @: a < ω", "a, b, c < ω", ["proved", "refuted"]),
        ("claim forall @: b < ω", "ω > a, b", ["proved", "refuted"]),
        ("claim forall @: a ≠ 0", "a, b ≠ 0", ["proved", "refuted"]),
        ("claim forall @: b > a", "a, b, c > a", ["proved", "refuted"]),
        ("claim forall @: m > 1", "m, n in 2..9", ["proved", "refuted"]),
        ("let f(k) = forall @: m < k; f(3)", "m, n < k", ["true", "false"]),
    ] {
        let defining = frame.split("; ").next().unwrap().replace('@', binders);
        let results = suggestions(&defining).into_iter().map(|it| result(&frame.replace('@', &it)));
        assert_eq!(results.collect_vec(), expected, "{binders}");
    }
    assert_eq!(suggestions("forall m, n < ω: true"), ["m < ω, n < ω", "m ≥ 0, n < ω"]);
    assert_eq!(meanings("5 in {m+n : @}", "m, n < 3"), ["false", "true"]);
    // A table takes only finite ranges, which leaves one way to write it.
    assert_eq!(meanings("table @: m+n", "m, n in 1..2"), ["table"]);
}

#[test]
fn a_sum_of_games() {
    for (text, sum, board) in [
        ("2×2 + 2×2", "(2 x 2) + (2 x 2)", "2 x 4 x 2"),
        ("2x3+1x4", "(2 x 3) + (1 x 4)", "2 x 4 x 4"),
        ("2×2 + 2×2 + 1×3", "(2 x 2) + (2 x 2) + (1 x 3)", "2 x 4 x 3 x 3"),
        ("2×2+1 + 1×3", "(2 x 3) + (1 x 3)", "2 x 4 x 3"),
    ] {
        assert_eq!(meanings("let it = @", text), [sum, board], "{text}");
    }
    assert_eq!(meanings("let it = @", "ω×2 + ω×2"), ["(w x 2) + (w x 2)", "w*4", "w x w x 2"]);
}

#[test]
fn an_ordinal_product_with_a_cross() {
    assert_eq!(suggestions("ω×2+1"), ["ω·2+1", "ω×(2+1)"]);
    assert_eq!(meanings("let it = @", "w x 2+1"), ["w*2+1", "w x 3"]);
    assert_eq!(meanings("let it = @", "ω^2×3+ω×2+1"), ["w^2*3+w*2+1", "w^2 x w x 3"]);
    assert_eq!(meanings("let it = @", "ω²+ω×2"), ["w^2+w*2", "(w^2+w) x 2"]);
    assert!("ω×2+1".parse::<Board>().is_err());
}

#[test]
fn a_partition_with_exponents() {
    assert_eq!(suggestions("[4, 1^3]"), ["[4, 1, 1, 1]", "[4, 1]"]);
    for (text, sizes) in [
        ("[4, 1³]", &["7", "5"][..]),
        ("[3^2, 1]", &["7", "10"]),
        ("[5, 3^{2}]", &["11"]),
        ("[12, 10^2]", &["32"]),
        ("[4, 1^20]", &["24", "5"]),
        ("[4, 2^2, 1^(k+1)]", &["14", "9"]),
    ] {
        assert_eq!(meanings("let k = 5; size(@)", text), sizes, "{text}");
    }
    assert_eq!(meanings("size(@ ∩ 3×3)", "[4, 1^20]"), ["5", "4"]);
}

#[test]
fn a_natural_sum_with_a_hash() {
    assert_eq!(meanings("claim ω·2+2 = @", "(ω+1) # (ω+1)"), ["proved", "refuted"]);
    assert_eq!(meanings("let a = 1; let b = ω; let c = @", "a # b"), ["w+1", "1"]);
    assert_eq!(meanings("let c = @", "1 # ω # 1"), ["w+2", "1"]);
    for script in ["claim ω#1 = 1#ω", "refute 1 # ω\n= ω", "claim forall a, b: a # b = b # a"] {
        assert!(error(script).contains("natural_sum("), "{script}");
    }
}

#[test]
fn arithmetic_on_alephs() {
    for (text, ordinals) in [
        ("2^ℵ₀", "2^ω"),
        ("ℵ₁+ℵ₀", "ω₁+ω"),
        ("2^{\\aleph_0}", "2^{ω}"),
        ("\\aleph_1 \\cdot 2", "ω_1 \\cdot 2"),
        ("(ℵ_{ω+1})·ℵ_2", "(ω_{ω+1})·ω_2"),
        ("ℵ₀²", "ω²"),
        ("ℵ₀^^2", "ω^^2"),
    ] {
        assert_eq!(suggestions(text), [ordinals]);
        assert_eq!(meanings("claim @ ≥ ω", text), ["proved"]);
    }
}

#[test]
fn a_member_before_a_range() {
    assert_eq!(suggestions("{2, 4..10}"), ["{2·k : k in 1..5}", "{2} ∪ 4..10"]);
    let set = |members: &[i32]| result(&format!("{{{}}}", members.iter().join(", ")));
    for (a, b, end) in iproduct!(0..6, 0..7, 0..9) {
        let text = format!("{{{a}, {b}..{end}}}");
        let plain = set(&(b..=end).chain([a]).collect_vec());
        let is_within = |n: &i32| (a.min(end)..=a.max(end)).contains(n);
        let stepping = (0..9).map(|k| a + (b - a) * k).take_while(is_within).collect_vec();
        let is_progression = a < b && b < end || a > b && b > end;
        if is_progression && set(&stepping) != plain {
            assert_eq!(meanings("{} ∪ @", &text), [set(&stepping), plain], "{text}");
        } else {
            assert_eq!(result(&text), plain, "{text}");
        }
    }
    for text in ["{a, a+3..n}", "{1, 4..n}", "{a, 4..10}"] {
        assert_eq!(meanings("let a = 1; let n = 10; count(@)", text), ["4", "8"], "{text}");
    }
    assert_eq!(meanings("count(@ - {2})", "{0, 2, 4..10}"), ["5", "8"]);
}

#[test]
fn a_function_that_calls_an_earlier_one_of_its_name() {
    for script in [
        "let f(n) = 1; let f(n) = if n = 0 then 1 else n·f(n-1)",
        "let f(n) = 1; let f(a, b) = forall k < a: f (k) = b",
        "let degree(n) = degree(n)+1",
    ] {
        let error = error(script);
        assert!(error.contains("recursion") && error.contains("another name"), "{error}");
    }
    assert_eq!(result("let f(n) = 1; let f2(n) = n·f(n-1); f2(5)"), "5");
    assert_eq!(result("let f(n) = 1; let f(n) = 2; f(5)"), "2");
}

#[test]
fn a_binder_that_seems_to_bind_a_name_twice() {
    let script = "let N = 3; forall k < N: exists k < N: true";
    assert_eq!(suggestions(script), ["k2 < N", "N2 > k"]);
    assert_eq!(result("let N = 3; forall k < N: exists k2 < N: k2 > k"), "false");
    assert_eq!(result("let N = 3; forall k < N: exists N2 > k: N2 > k"), "true");
    for script in ["let N = 3; let f(k) = exists k ≤ N: true", "let N = 3; table k < N, k < N: 1"]
    {
        assert_eq!(suggestions(script).len(), 2);
    }
}

#[test]
fn every_part_of_every_statement_is_checked() {
    let frames = "claim true or @ = 2×2; let f(n) = @; explain @; show @; play @; certify @; \
        strategy @; replay 2×2, move(@); draw 2×2, move(@); table n in 1..size(@): n; \
        plot n in 1..2 where size(@) > 1: n; {n in 1..2 : size(@) > n}; if true then 1 else @";
    for frame in frames.split("; ") {
        assert_eq!(suggestions(&frame.replace('@', "[4, 1^3]")).len(), 2);
    }
}

#[test]
fn nothing_of_the_statement_runs() {
    let script = "let a = 1\nlet a = 2^ℵ₀\na\nclaim exists m, n < ω: m+n ≠ n+m\n1+1";
    let kinds =
        json(script).iter().map(|object| object["kind"].as_str().unwrap().to_owned()).join(" ");
    assert_eq!(kinds, "let error error error value");
    assert_eq!(chomp(&[], script).status, 2);
}

#[test]
fn texts_with_one_likely_meaning_keep_it() {
    for (script, expected) in [
        ("claim forall α, β: α+β ≥ β", "proved"),
        ("claim forall α, β > α: β ≥ 1", "proved"),
        ("claim forall α, 1 ≤ n < ω: α+n > α", "proved"),
        ("claim forall α ≥ 1, β: α+β ≥ 1", "proved"),
        ("claim forall α, ω > n: α+n ≥ α", "proved"),
        ("claim forall k < 3: exists k < n: n = k+1", "proved"),
        ("let n = 9; claim forall n < 3: n ≠ 9", "proved"),
        ("2×ω+1", "2 x (w+1)"),
        ("[10^6, 5]", "[1000000, 5]"),
        ("[2^3, 2^2]", "[8, 4]"),
        ("ℵ₁ > ω", "true"),
        ("aleph(1)+aleph(0) = ω₁+ω", "true"),
        ("ℵ_{1+1} = ω₂", "true"),
        ("{1..3, 7}", "{1, 2, 3, 7}"),
        ("{ω, 2..3}", "{2, 3, w}"),
        ("let n = 7; {n, n+1..9}", "{7, 8, 9}"),
        ("let n = 7; {n, 1..2}", "{1, 2, 7}"),
        ("1+ω # ω", "w"),
        ("claim 1+ω = ω # the 1 is absorbed", "proved"),
    ] {
        assert_eq!(result(script), expected, "{script}");
    }
}

#[test]
fn a_definition_is_printed_with_each_bound_on_its_own_side() {
    let text = "let f(k) = forall a, 1 ≤ b: a+b > k";
    let latex = chomp(&["--format", "latex", "--echo", "-e", text], "").stdout;
    assert!(latex.contains(r"1 \le"), "{latex}");
}

#[test]
fn a_natural_sum_is_noticed_whatever_follows_it() {
    for ending in [" # Hessenberg sum", ".", "; 2"] {
        let script = format!("claim ω·2+2 = (ω+1) # (ω+1){ending}");
        assert_eq!(suggestions(&script)[0], "natural_sum((ω+1), (ω+1))");
    }
}

#[test]
fn a_constant_before_a_range_of_numbers_begins_no_progression() {
    for first in ["ω²", "ε₀·4", "(10+1)"] {
        assert_eq!(result(&format!("count({{{first}, 4..10}})")), "8");
    }
}

#[test]
fn a_class_or_the_values_of_an_expression() {
    assert_eq!(meanings("@", "{a < 5 : a in 1..9}"), ["{1, 2, 3, 4}", "{false, true}"]);
    assert_eq!(suggestions("let b = 3; {b : a < b}"), ["b2", "{(b) : a < b}"]);
    assert!(error("let n = 3; {n : n < n+1}").contains("two likely meanings"));
    for (script, value) in [
        ("{n : n in {n in 1..9 : n > 7}}", "{8, 9}"),
        ("{n = 3 : n in 1..9}", "{false, true}"),
        ("{n < 2·n : n in 1..9}", "{true}"),
        ("let m = 2; {m < 5 : n in 1..9}", "{true}"),
        ("let α = ω³; min{β : ω^β > α}", "4"),
        ("min{α > 5 : α < ω²}", "6"),
    ] {
        assert_eq!(result(script), value, "{script}");
    }
}
