//! Long searches that outlive a run. All times are those of the counted clock.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use crate::harness::{Run, chomp, command};

const QUESTION: &str = "height(2, [ω, ω, 56, 56])";
const OFTEN: &str = "--checkpoint-interval=0.001";
const TOO_SOON: &str = "--time-limit=0.004";

fn checkpoints(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).into_iter().flatten().map(|file| file.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|it| it == "chomp-checkpoint")).collect()
}

fn explain(question: &str, folder: &Path, flags: &[&str]) -> Run {
    let arguments = [&["--checkpoints", folder.to_str().unwrap()], flags].concat();
    chomp(&arguments, format!("explain {question}"))
}

#[test]
fn a_killed_search_resumes_with_the_same_answer_and_less_work() {
    // The limit is enough only for what is left after the first interval.
    let (interval, limit) = ("--checkpoint-interval=0.07", "--time-limit=0.09");
    let (question, folder) = ("height(2, [ω, ω, 98, 98])", tempfile::tempdir().unwrap());
    let folder = folder.path();
    let whole = explain(question, folder, &[]);
    assert!(whole.stdout.starts_with("ω+42\n"), "{whole}");
    assert!(explain(question, folder, &[limit]).stdout.starts_with("unknown"));

    // The second search takes hours, so the kill cannot come too late.
    let endless = format!("{question} + height(2, [ω, ω, 624, 624])");
    let mut killed = command();
    killed.args([interval, "--threads=1", "-e", &endless, "--checkpoints"]);
    let mut killed = killed.arg(folder).stdout(Stdio::null()).spawn().unwrap();
    while checkpoints(folder).is_empty() {
        assert_eq!(killed.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    killed.kill().unwrap();
    killed.wait().unwrap();

    let saved = checkpoints(folder).len();
    let resumed = explain(question, folder, &[limit, "--threads=3"]);
    assert_eq!(resumed.stdout, whole.stdout);
    assert!(resumed.stderr.contains("resumes from its checkpoint after "), "{resumed}");
    assert_eq!(checkpoints(folder).len(), saved - 1);
}

#[test]
fn a_search_that_runs_out_of_time_is_saved_and_its_answer_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let stopped = explain(QUESTION, folder.path(), &[TOO_SOON, OFTEN]);
    assert!(stopped.stderr.contains("the same question will resume it"), "{stopped}");
    let resumed = explain(QUESTION, folder.path(), &["--format=json"]).objects();
    assert_eq!(resumed[0]["notes"][0], "this result comes from a search that was resumed");
}

#[test]
fn a_damaged_checkpoint_and_a_folder_that_cannot_be_made_give_only_notes() {
    let folder = tempfile::tempdir().unwrap();
    let answer = explain(QUESTION, folder.path(), &[]).stdout;
    explain(QUESTION, folder.path(), &[TOO_SOON, OFTEN]);
    let file = checkpoints(folder.path()).pop().unwrap();

    let unsaved = explain(QUESTION, &file.join("folder"), &[OFTEN]);
    assert_eq!((&unsaved.stdout, unsaved.status), (&answer, 0));
    assert_eq!(unsaved.stderr.matches("could not be saved").count(), 1, "{unsaved}");

    fs::File::options().write(true).open(&file).unwrap().set_len(1_000).unwrap();
    let fresh = explain(QUESTION, folder.path(), &[]);
    assert_eq!((&fresh.stdout, fresh.status), (&answer, 0));
    assert!(fresh.stderr.contains("passed over, since it is damaged"), "{fresh}");
}

#[test]
#[cfg(unix)]
fn they_go_into_the_cache_folder_unless_they_are_off() {
    let cache = tempfile::tempdir().unwrap();
    let files = |flags: &[&str]| {
        let mut command = command();
        command.env_remove("CHOMP_CHECKPOINTS").env("XDG_CACHE_HOME", cache.path());
        command.current_dir(&cache).args([TOO_SOON, OFTEN, "-e", QUESTION]).args(flags);
        assert!(command.output().unwrap().status.success());
        fs::read_dir(&cache).unwrap().count()
    };
    assert_eq!((files(&["--checkpoints=off"]), files(&[])), (0, 1));
    assert_eq!(checkpoints(&cache.path().join("chomp/checkpoints")).len(), 1);
}

#[test]
fn a_census_resumes_whether_it_was_asked_for_one_row_or_for_each_in_turn() {
    let folder = tempfile::tempdir().unwrap();
    let place = format!("--checkpoints={}", folder.path().display());
    // A row takes 30 µs, and an instance of the sweep as much again.
    for (question, answer, limit) in [
        ("period_start(6541)", "9250\n", "--time-limit=0.15"),
        ("count({r in 1..10000 : period(r) = 2})", "141\n", "--time-limit=0.5"),
    ] {
        let ask = || chomp(&[&place, "--checkpoint-interval=0.02", limit], question);
        let stopped = ask();
        assert!(stopped.stdout.starts_with("unknown"), "{stopped}");
        assert_eq!(checkpoints(folder.path()).len(), 1);
        let resumed = ask();
        assert!(resumed.stdout.starts_with(answer), "{resumed}");
        assert!(resumed.stderr.contains("resumes from its checkpoint after "), "{resumed}");
        assert!(checkpoints(folder.path()).is_empty());
    }
}
