//! Tables with many rows, values as data, and plots.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use itertools::Itertools;
use serde_json::json;

use crate::harness::{chomp, command, json};

#[test]
fn each_known_value_has_its_type_and_its_data() {
    let cases = [
        ("2^53-1", "ordinal", json!(9_007_199_254_740_991_u64)),
        ("2^53", "ordinal", json!("9007199254740992")),
        ("1 < ω", "truth", json!(true)),
        ("(1, ω)", "cell", json!([1, "w"])),
        ("move(path(3))", "face", json!([2])),
        ("moves(ω×ω)", "set", json!([[0, 2], [1, 1], [2, 0]])),
        ("3..14", "set", json!((3..=14).collect_vec())),
        ("0..10^9", "set", json!("{0..1000000000}")),
        ("let s = p_positions(2×2)", "set", json!([[1], [2, 1]])),
        ("[ω, 2]", "board", json!(["w", 2])),
        ("draw 100001×2", "board", json!("100001 x 2")),
        ("2×2×2", "board", json!("2 x 2 x 2")),
        ("cycle(4)", "complex", json!("cycle(4)")),
        ("winner(2×2)", "player", json!("first")),
        ("move([1])", "none", json!("none")),
    ];
    let objects = json(cases.iter().map(|(text, ..)| text).join("\n"));
    for ((text, kind, data), object) in cases.iter().zip_eq(objects) {
        assert_eq!((&object["type"], &object["data"]), (&json!(kind), data), "{text}");
    }
    assert!(json("grundy(4×ω²)")[0].get("data").is_none());
}

#[test]
fn a_table_has_its_rows_as_data() {
    let objects =
        json("table m in 1..2, n in m..2: (m, n)\ntable n in {3, ω} where true: n+1, winner(4×n²)");
    assert_eq!(objects[0]["rows"], json!([[1, 1, [1, 1]], [1, 2, [1, 2]], [2, 2, [2, 2]]]));
    assert_eq!(objects[1]["columns"], json!(["n", "n+1", "winner(4×n²)"]));
    assert_eq!(objects[1]["rows"], json!([[3, 4, "first"], ["w", "w+1", null]]));
    assert!(objects[1]["cells"][3]["reason"].as_str().unwrap().contains("open problem"));
}

#[test]
fn csv_streams_past_the_limit_on_cells() {
    let script = "table n in 1..60000: n+1, n > 1";
    let run = chomp(&["--format", "csv", "--memory-limit", "16M", "-e", script], "");
    let lines = run.stdout.lines().collect_vec();
    assert_eq!((run.status, lines.len(), lines[0]), (0, 60_001, r#""n","n+1","n > 1""#));
    assert!(
        lines.iter().zip(0..).skip(2).all(|(line, n)| *line == format!("{n},{},\"true\"", n + 1))
    );
    assert!(chomp(&["-e", script], "").stderr.contains("--format csv"));

    let arguments = ["--format", "csv", "--time-limit", "0", "-e", "table n in 1..10^30: n"];
    let mut endless = command().args(arguments).stdout(Stdio::piped()).spawn().unwrap();
    let row = BufReader::new(endless.stdout.take().unwrap()).lines().nth(5000);
    assert_eq!(row.unwrap().unwrap(), "5000,5000");
    assert_eq!(endless.wait().unwrap().code(), Some(141), "it ends when the pipe is closed");
}

#[test]
fn what_is_cut_short_never_passes_for_whole() {
    let run =
        |format, script| chomp(&["--format", format, "--time-limit", "0.2", "-e", script], "");
    let endless = "table n in 1..10^30 where n < 3: n";
    let csv = run("csv", endless);
    assert_eq!((csv.status, &*csv.stdout), (3, "\"n\",\"n\"\n1,1\n2,2\n\"unknown\",\"unknown\"\n"));
    assert_eq!(run("json", endless).objects()[0]["complete"], false);
    for (format, script) in ["text", "latex"]
        .into_iter()
        .cartesian_product([endless, "plot n in 1..10^30 where n < 3: n"])
    {
        assert!(run(format, script).stdout.contains("cut short"), "{script} as {format}");
    }
    assert!(run("text", "{n in 1..10^30 : n < 3}").stdout.starts_with("unknown"));

    let faulty = run("csv", "table n in 1..9 where 3-n > 0: n");
    assert!(faulty.status == 2 && faulty.stdout.ends_with("\"unknown\"\n"), "{faulty}");
}

#[test]
fn plots_mark_what_is_unknown() {
    let script = "let doubt = 4×ω²
        let f(n) = if n = 3 then grundy(doubt) else n²
        plot n in 0..5: f(n)
        plot m in 1..12, n in 1..4 where m ≠ n: f(m)+n
        plot n in 1..4: f(n), ω·n, n > 2
        plot n in 1..150: 10^20·n
        plot n in 1..0: n
        plot n in 2..3: move(2×n)
        plot a in 1..2, b in 1..2, c in 1..2: a";
    insta::assert_snapshot!(chomp(&["--echo"], script.lines().map(str::trim).join("\n")));
}

#[test]
fn a_plot_of_many_points_stays_small() {
    let plot = "plot m in 1..150, n in 1..150: mod(m·n·n, 7)";
    let latex = chomp(&["--format", "latex", "-e", plot], "").stdout;
    let tiles = latex.matches("rectangle").count();
    assert!((2_000..8_100).contains(&tiles) && latex.contains("rarest"), "{tiles} tiles");
    let svg = chomp(&["--format", "svg", "-e", plot], "").stdout;
    assert!(svg.matches('V').count() > 15_000 && !svg.contains("rarest"));
}
