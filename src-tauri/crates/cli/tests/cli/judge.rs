use serde_json::json;

use crate::{Run, astral};

fn judge(words: &str) -> Run {
    astral(
        &["judge"]
            .into_iter()
            .chain(words.split(' '))
            .collect::<Vec<_>>(),
    )
}

#[test]
fn the_json_and_the_status_give_the_verdict() {
    for (faces, sign, points, status) in [
        ("Crown Crown Crown Sun-Round-1", json!("omen"), 1, 0),
        ("crown CROWN sun-round-2 Crown", json!("perfect-omen"), 1, 0),
        ("Crown Crown Sun-Wavy-2 Sun-Wavy-2", json!("seal"), 2, 0),
        (
            "Crown Sun-Wavy-1 Sun-Square-1 Sun-Pentagon-1",
            json!("eclipse"),
            3,
            0,
        ),
        ("Crown Crown Crown Crown", json!(null), 0, 1),
    ] {
        let run = judge(&format!("--stand Round-2 {faces} --json"));
        let report = run.json();
        assert_eq!(
            (&report["sign"], &report["points"]),
            (&sign, &json!(points))
        );
        assert!(report["reasons"][0].is_string());
        assert_eq!(run.status, status, "{faces}");
    }
}

#[test]
fn without_json_each_requirement_is_ticked_or_crossed() {
    assert_eq!(
        judge("--stand Round-2 Crown Crown Sun-Round-2 Sun-Round-2").out,
        "Not a Seal: the twins match both parts of the Stand.
  ✓ Exactly two Crowns
  ✓ The other two are twins in Shape, Halo and Dots
  ✗ They differ from the Stand (Round-2) in Halo or Dots
Calling it is a False Sign.
"
    );
}

#[test]
fn words_that_cannot_be_read_give_status_2_and_the_cause() {
    for (words, cause) in [
        ("--stand Round-5 Crown Crown Crown Crown", "not a Stand"),
        ("--stand Round-2 Crown Crown Crown ?", "not a face"),
        ("--stand Round-2 Crown Crown Crown", "four faces, not 3"),
        (
            "--stand Round-2 Crown Crown Crown Crown Crown",
            "four faces, not 5",
        ),
        ("Crown Crown Crown Crown", "--stand"),
    ] {
        let run = judge(words);
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{words}");
        assert!(run.err.contains(cause), "{}", run.err);
    }
}
