//! `certify` and `--check`.

use std::fs;

use fastrand::Rng;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::harness::{Run, chomp, json};

fn check(certificate: &str) -> Run {
    chomp(&["--check", "-"], certificate)
}

fn header(position: &str, winner: &str) -> String {
    format!(r#"{{"certificate":1,"position":{position},"winner":"{winner}"}}"#)
}

#[test]
fn what_is_certified_is_valid_and_no_other_member_is() {
    let mut rng = Rng::with_seed(1);
    for board in
        ["[1]", "[4, 3]", "5×6", "9×2", "[7, 4, 4, 1]", "2×3×3", "2×2×2×2", "[[3, 1], [2]]"]
    {
        let certificate = chomp(&["-e", &format!("certify {board}")], "").stdout;
        assert_eq!(check(&certificate).status, 0, "{board}");
        let lines = certificate.lines().collect_vec();

        let (own, other) =
            if lines[0].contains("first") { ("first", "second") } else { ("second", "first") };
        let verdict = check(&certificate.replace(own, other));
        assert!(verdict.status == 1 && verdict.stdout.contains("header"), "{board}: {verdict}");

        // Every certificate needs the poison, and none may hold a position that the first player wins.
        assert_eq!(check(&lines[..lines.len() - 1].join("\n")).status, 1, "{board}");
        let won = lines.last().unwrap().replace('1', "2");
        let mut spoiled = lines.clone();
        let place = rng.usize(1..=lines.len());
        spoiled.insert(place, &won);
        let verdict = check(&spoiled.join("\n"));
        assert!(
            verdict.status == 1 && verdict.stdout.contains(&format!("line {}:", place + 1)),
            "{verdict}"
        );
    }
}

#[test]
fn a_long_thin_certificate_is_valid_whichever_way_it_lies() {
    let two_rows: fn(usize) -> Value = |n| json!([n + 1, n]);
    let two_columns = |n| json!([vec![2; n], vec![1]].concat());
    let two_arms = |n| json!([vec![n + 1], vec![1; n]].concat());
    for member in [two_rows, two_columns, two_arms] {
        let members = (0..=60).map(member).join("\n");
        let text = header(&member(60).to_string(), "second") + "\n" + &members;
        let run = check(&text);
        assert!(run.status == 0 && run.stdout.contains("61"), "{run}");
    }
}

/// The first line with a bite that has no reply, by trying every bite and every reply on the rows.
fn first_unsound(members: &[Vec<u64>]) -> Option<usize> {
    let options = |rows: &Vec<u64>| {
        let cells = (0..rows.len()).flat_map(|row| (0..rows[row]).map(move |at| (row, at)));
        let bite = |(row, at)| {
            let cut =
                |(other, &length): (usize, &u64)| if other < row { length } else { length.min(at) };
            rows.iter().enumerate().map(cut).collect_vec()
        };
        cells.skip(1).map(bite).collect_vec()
    };
    let has_reply = |option: &Vec<u64>| options(option).iter().any(|reply| members.contains(reply));
    members.iter().position(|member| !options(member).iter().all(has_reply))
}

/// The boards are short, long and tall, since the checker treats those differently.
#[test]
fn a_spoiled_certificate_fails_at_the_line_that_brute_force_finds() {
    let (mut rng, mut faults) = (Rng::with_seed(2), Vec::new());
    for (rows, columns) in [(5, 6), (3, 22), (20, 3)] {
        let certificate = chomp(&["-e", &format!("certify {rows}×{columns}")], "").stdout;
        let sound = certificate.lines().skip(1).map(|line| {
            let lengths: Vec<u64> = serde_json::from_str(line).unwrap();
            lengths.into_iter().pad_using(rows, |_| 0).collect_vec()
        });
        let sound = sound.collect_vec();
        for spoiled in 0..20 {
            let mut members = sound.clone();
            if spoiled > 0 {
                members.remove(rng.usize(1..sound.len() - 1));
            }
            rng.shuffle(&mut members);
            let lines = members.iter().map(|rows| json!(rows)).join("\n");
            let text = header(&json!(sound[0]).to_string(), "second") + "\n" + &lines;
            let verdict = &chomp(&["--check", "-", "--format", "json"], text).objects()[0];
            let fault = first_unsound(&members);
            assert_eq!(verdict["line"], json!(fault.map(|index| index + 2)), "{lines}");
            faults.push(fault);
        }
    }
    assert!(faults.contains(&None) && faults.iter().unique().count() > 5, "{faults:?}");
}

#[test]
fn the_bite_without_a_reply_is_given_as_the_board_lies() {
    let wide = check(&(header("[3,2]", "second") + "\n[3,2]\n[1]"));
    let tall = check(&(header("[2,2,1]", "second") + "\n[2,2,1]\n[1]"));
    assert!(wide.stdout.contains("(0, 2)") && tall.stdout.contains("(2, 0)"), "{wide}{tall}");
}

#[test]
fn a_run_that_cannot_finish_its_certificate_does_not_succeed() {
    let run = chomp(&["--time-limit", "0.001", "-e", "certify 12×13"], "");
    assert!(run.status == 3 && run.stdout.starts_with("unknown"), "{run}");
}

#[test]
fn a_certificate_may_come_from_elsewhere() {
    let saved = format!(
        "\u{FEFF}{}\r\n[1,0]\r\n\r\n[ 3, 2, 0 ]\r\n[2,1]\r\n[2,1]",
        header("[3,3]", "first")
    );
    assert_eq!(check(&saved).status, 0);
    assert_eq!(check(&(header("[1000000000000]", "first") + "\n[1]")).status, 0);
    assert_eq!(check(&(header("[[2],[1,0],[]]", "second") + "\n[[2],[1]]\n[[1]]")).status, 0);
    // The poison is no move, so biting it is no reply either.
    assert_eq!(check(&(header("[2]", "second") + "\n[2]\n[1]")).status, 1);

    let endless = header("[1]", "second") + "\n[1]\n[1000000000001,1000000000000]";
    assert_eq!(check(&endless).status, 1, "its second bite has no reply");
    assert_eq!(check(&header("[1000000000000,1]", "first")).status, 1, "it has no member");
    let endless = header("[1]", "second") + "\n[1000000000000,1]\n[2,1]\n[2]\n[1]";
    let verdict = chomp(&["--check", "-", "--time-limit", "0.002", "--format", "json"], endless);
    assert_eq!((verdict.status, &verdict.objects()[0]["verdict"]), (3, &json!("undecided")));
}

#[test]
fn what_is_no_certificate_is_an_error() {
    let sound = header("[2,1]", "second");
    let lines = ["[1,2]", "[2,0,1]", "[]", "[0]", "[[1]]", "1", "[-1]", "[1.5]", "[\"1\"]", "[1"];
    for line in lines {
        let run = check(&format!("{sound}\n[2]\n{line}"));
        assert!(run.status == 2 && run.stderr.contains("line 3"), "{line}: {run}");
    }
    let headers = [
        String::new(),
        "[1]".into(),
        sound.replace(":1", ":2"),
        header("[1]", "me"),
        header("3", "first"),
        header("[[1],[1,1]]", "first"),
    ];
    for header in headers {
        assert_eq!(check(&header).status, 2, "{header}");
    }
    assert_eq!(chomp(&["--check", "no-such-file"], "").status, 2);
}

#[test]
fn a_file_is_written_once_and_a_large_board_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("k.jsonl");
    let certify = |board| chomp(&["-e", &format!("certify {board}, \"{}\"", path.display())], "");
    for board in ["14×14", "10^9×1", "5×5×5×5", "2×ω"] {
        assert!(certify(board).status == 2 && !path.exists(), "{board}");
    }
    assert_eq!(certify("2×3").status, 0);
    assert!(certify("2×4").stderr.contains("exists already"));
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        header("[3,3]", "first") + "\n[3,2]\n[2,1]\n[1]\n"
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    let lines = json!([{"certificate": 1, "position": [2, 1], "winner": "second"}, [2, 1], [1]]);
    assert_eq!(json("certify [2, 1]")[0]["certificate"], lines);
}
