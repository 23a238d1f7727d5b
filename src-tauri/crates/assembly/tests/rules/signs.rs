use astral_assembly::*;

fn verdict(faces: &str) -> Verdict {
    let faces: Vec<Face> = faces.split(' ').map(|face| face.parse().unwrap()).collect();
    judge(faces.try_into().unwrap(), "Round-2".parse().unwrap())
}

fn every_row() -> Vec<[Face; 4]> {
    let faces: Vec<Face> = Face::all().collect();
    let mut rows = Vec::new();
    for a in 0..faces.len() {
        for b in a..faces.len() {
            for c in b..faces.len() {
                rows.extend(
                    faces[c..]
                        .iter()
                        .map(|&d| [faces[a], faces[b], faces[c], d]),
                );
            }
        }
    }
    rows
}

#[test]
fn under_every_stand_75_of_all_rows_are_signs() {
    let rows = every_row();
    assert_eq!((rows.len(), Stand::all().count()), (270_725, 16));
    for stand in Stand::all() {
        let found: Vec<_> = rows
            .iter()
            .filter_map(|&row| judge(row, stand).outcome)
            .collect();
        let count = |outcome| found.iter().filter(|&&other| other == outcome).count();
        let expected = [
            Outcome::Omen,
            Outcome::PerfectOmen,
            Outcome::Seal,
            Outcome::Eclipse,
        ];
        assert_eq!(expected.map(count), [18, 3, 45, 9], "{stand}");
    }
}

#[test]
fn the_reasons_agree_with_the_verdict_in_any_order_of_dice() {
    let stand = "Wavy-3".parse().unwrap();
    for [a, b, c, d] in every_row().into_iter().filter(|row| row[0] == Face::Crown) {
        let verdict = judge([c, d, a, b], stand);
        assert_eq!(verdict.outcome, judge([a, b, c, d], stand).outcome);
        let all_met = verdict
            .requirements()
            .iter()
            .all(|requirement| requirement.met);
        assert_eq!(all_met, verdict.outcome.is_some());
        assert_eq!(all_met, !verdict.headline().starts_with("Not"));
    }
}

#[test]
fn the_headline_names_the_first_thing_that_is_wrong() {
    for (faces, headline) in [
        (
            "Crown Crown Crown Crown",
            "Not a Sign: four Crowns are one too many.",
        ),
        (
            "Sun-Wavy-1 Sun-Wavy-1 Sun-Wavy-1 Sun-Wavy-1",
            "Not a Sign: there is no Crown.",
        ),
        (
            "Crown Crown Crown Sun-Wavy-1",
            "Not an Omen: the fourth die matches neither part of the Stand.",
        ),
        (
            "Crown Crown Sun-Wavy-1 Moon-Wavy-1",
            "Not a Seal: the Shapes differ: Sun and Moon.",
        ),
        (
            "Crown Crown Sun-Round-2 Sun-Round-2",
            "Not a Seal: the twins match both parts of the Stand.",
        ),
        (
            "Crown Sun-Wavy-1 Sun-Square-1 Moon-Pentagon-1",
            "Not an Eclipse: the Shapes differ: Sun and Moon.",
        ),
        (
            "Crown Sun-Wavy-1 Sun-Square-1 Sun-Pentagon-3",
            "Not an Eclipse: the Dots differ: 1 and 3.",
        ),
        (
            "Crown Sun-Wavy-1 Sun-Square-1 Sun-Wavy-1",
            "Not an Eclipse: a Halo comes more than once.",
        ),
        (
            "Crown Sun-Wavy-2 Sun-Square-2 Sun-Pentagon-2",
            "Not an Eclipse: the three dice have the Oracle Dots.",
        ),
        (
            "Crown Sun-Wavy-1 Sun-Square-1 Sun-Round-1",
            "Not an Eclipse: one die has the Oracle Halo.",
        ),
    ] {
        assert_eq!(verdict(faces).headline(), headline);
    }
}

#[test]
fn the_verdict_answers_the_sign_that_was_named() {
    let answer = |faces, named| verdict(faces).answering(Some(named));
    let one_crown = answer("Crown Sun-Wavy-1 Sun-Wavy-1 Moon-Wavy-1", Sign::Seal);
    assert_eq!(
        one_crown.headline(),
        "Not a Seal: it takes two Crowns, and these have one."
    );
    assert_eq!(one_crown.requirements()[0].text, "Exactly two Crowns");

    let misnamed = answer("Crown Crown Crown Sun-Round-1", Sign::Seal);
    assert!(misnamed.headline().starts_with("Not a Seal, but an Omen:"));
    assert_eq!(misnamed.points(), 1);
    assert!(misnamed.requirements().iter().all(|it| it.met));
}

#[test]
fn the_marks_that_fail_are_pointed_out() {
    use astral_assembly::Part::{Dots, Halo, Shape, Whole};
    let cases: [(&str, [&[_]; 4]); 7] = [
        (
            "Crown Sun-Wavy-1 Crown Sun-Wavy-2",
            [&[], &[Dots], &[], &[Dots]],
        ),
        (
            "Crown Crown Sun-Wavy-1 Moon-Wavy-3",
            [&[], &[], &[Shape, Dots], &[Shape, Dots]],
        ),
        (
            "Crown Crown Crown Sun-Wavy-1",
            [&[], &[], &[], &[Halo, Dots]],
        ),
        (
            "Crown Sun-Wavy-1 Sun-Square-1 Sun-Wavy-1",
            [&[], &[Halo], &[], &[Halo]],
        ),
        (
            "Crown Sun-Wavy-1 Sun-Square-1 Sun-Round-1",
            [&[], &[], &[], &[Halo]],
        ),
        (
            "Crown Crown Crown Crown",
            [&[Whole], &[Whole], &[Whole], &[Whole]],
        ),
        ("Crown Crown Sun-Wavy-1 Sun-Wavy-1", [&[], &[], &[], &[]]),
    ];
    for (faces, parts) in cases {
        assert_eq!(verdict(faces).faults(), parts, "{faces}");
    }
}

#[test]
fn each_requirement_is_met_or_not_on_its_own() {
    let requirements = verdict("Crown Sun-Wavy-1 Moon-Square-1 Sun-Round-1").requirements();
    let met: Vec<bool> = requirements
        .iter()
        .map(|requirement| requirement.met)
        .collect();
    assert_eq!(met, [true, false, true, true, true, false]);
}

#[test]
fn a_sign_is_announced_with_its_title_its_points_and_what_it_matches() {
    for (faces, title, points, matches) in [
        (
            "Crown Crown Crown Sun-Round-2",
            "Perfect Omen",
            1,
            "matches both parts of the Stand.",
        ),
        (
            "Crown Crown Crown Sun-Round-1",
            "Omen",
            1,
            "matches the Oracle Halo.",
        ),
        (
            "Crown Crown Crown Sun-Wavy-2",
            "Omen",
            1,
            "matches the Oracle Dots.",
        ),
        (
            "Crown Crown Sun-Wavy-2 Sun-Wavy-2",
            "Seal",
            2,
            "not match both parts of the Stand.",
        ),
    ] {
        let verdict = verdict(faces);
        assert_eq!(
            (verdict.outcome.unwrap().title(), verdict.points()),
            (title, points)
        );
        assert!(verdict.headline().ends_with(matches), "{faces}");
    }
}

#[test]
fn each_sign_says_what_it_needs() {
    let needs = |faces| -> Vec<String> {
        verdict(faces)
            .requirements()
            .into_iter()
            .map(|it| it.text)
            .collect()
    };
    assert_eq!(
        needs("Crown Crown Crown Crown"),
        [
            "Exactly three Crowns",
            "The other die has the Oracle Halo (Round) or the Oracle Dots (2)"
        ]
    );
    assert_eq!(
        needs("Crown Crown Sun-Wavy-1 Sun-Wavy-1")[0],
        "Exactly two Crowns"
    );
    assert_eq!(
        needs("Crown Sun-Wavy-1 Sun-Wavy-1 Sun-Wavy-1")[0],
        "Exactly one Crown"
    );
}

#[test]
fn dots_are_counted_and_marks_are_named() {
    assert_eq!(Dots::ALL.map(Dots::count), [1, 2, 3, 4]);
    assert_eq!(Mark::Dots(Dots::Three).to_string(), "3-Dot");
}
