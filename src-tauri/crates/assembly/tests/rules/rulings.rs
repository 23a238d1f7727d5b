//! The referee says when it rests on a ruling of its own, and only then.

use astral_assembly::*;

use crate::table::*;

#[test]
fn a_refusal_names_the_ruling_behind_it() {
    for (lines, refused, ruling) in [
        (
            "Ada stir; Ada call SEAL; Ada oracle 1",
            "Ada timeout",
            Ruling::TimeoutKeepsAction,
        ),
        (
            "Bo has 1; Bo shows ?; Ada shift Bo ? ?; Bo blessing JUNK",
            "Bo blessing SEAL",
            Ruling::OneBlessingCall,
        ),
        ("Cy leaves", "Cy foul", Ruling::Leaving),
    ] {
        assert_eq!(
            table(lines).refuses(refused, "").ruling(),
            Some(ruling),
            "{refused}"
        );
    }
}

#[test]
fn a_misnamed_call_keeps_its_sacrifice() {
    let misnamed = table("variant true-name; Ada stir; Ada call SEAL as omen");
    assert!(misnamed.rests_on(Ruling::TrueNameKeepsSacrifice));
}

#[test]
fn the_ladder_is_a_ruling_only_for_a_tie_below_first_place() {
    let is_cited = |lines| {
        table(&format!("Ada has 5; {lines}; stop; finish")).rests_on(Ruling::LadderRanksEveryone)
    };
    assert!(is_cited("Bo has 2; Cy has 2"));
    assert!(!is_cited("Bo has 2; Cy has 1"));
    assert!(!is_cited("Bo leaves"));
}
