//! A few turns at the host's keys, tracking Signs only.

use super::script::{CourseScript, task};

pub const SCRIPT: CourseScript = CourseScript {
    sheet: "game astral-assembly
player Ada
player Bo
player Cy
player Di
stand Round-2
glass 120
tracking signs
",
    tasks: &[
        task(
            "Pass the turns",
            "You keep score for four. They move the real dice, and you enter only what matters. Turn Ada’s glass. She takes her action, so end her turn.",
            "space space",
        ),
        task(
            "Record a Sign",
            "Bo shouts “Astral Sign!” Stop the sand first. The table agrees that it is a Seal. He rolls 4 on the Dots die, and his turn is over.",
            "a s 4 space",
        )
        .roll("4"),
        task(
            "Settle a dispute",
            "Cy calls a Seal, and Ada doubts it. Mark the call disputed, and enter the faces: Shape, Halo, Dots. The fourth is the same as the last die.",
            "a d c c m r 4 l",
        )
        .dice("Cy’s Row", "Crown Crown Moon-Round-4 Moon-Round-4"),
        task(
            "Play on",
            "The verdict shows the table why Cy is wrong. After a penalty the next glass waits for you. Turn it.",
            "space",
        ),
        task(
            "Undo a slip",
            "Your elbow has hit Space, and ended Di’s turn too soon. Undo that. Her glass comes back at rest, so let it run.",
            "z g",
        )
        .after("space"),
        task(
            "Record a Blessing",
            "Di Shifts a die of Ada’s, and that blesses her with an Eclipse. Say that it was a Shift, and give Ada’s seat and the Sign. She rolls Wavy.",
            "h 1 e w",
        )
        .roll("Wavy"),
        task(
            "Find an old mistake",
            "Bo looks at his pile: his Sign was only an Omen, and you entered a Seal. Open Mend, choose an earlier entry, and leap back from score to score.",
            "m c up up up",
        ),
        task(
            "Mend it",
            "Change the entry to a call of an Omen. After an Omen both Oracle dice are rolled, so the next entry no longer fits. Change that too, to Round and 4. Then save.",
            "c a o c r 4 enter",
        )
        .roll("Round 4"),
        task(
            "Catch up",
            "While you mended that, Di and Ada finished their turns, and Bo is playing. Nothing needs mending: press the number of his seat.",
            "2",
        ),
        task(
            "You are ready to host",
            "Bo is down to 1 point, and all the later play was kept. In a real game the prompt always shows the keys, and ? lists them all.",
            "",
        ),
    ],
};
