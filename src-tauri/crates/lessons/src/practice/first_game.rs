//! The last turns of a game, in which the learner is Ada and the coach plays Bo.

use super::script::{CourseScript, task};

pub const SCRIPT: CourseScript = CourseScript {
    sheet: "game astral-assembly
player Ada
player Bo
stand Round-2
Ada has 13 2 4 1
Bo has 13 1 3 2
Ada shows Crown Sun-Square-4 Star-Pentagon-3
Bo shows Crown Star-Square-3
",
    tasks: &[
        task(
            "Claim a die",
            "You are Ada, level with Bo late in a game. Your Row has room for one more. Claim this Moon: give its Shape, its Halo and its Dots. Then end your turn.",
            "c m w 1 space",
        )
        .dice("In the Pool", "Moon-Wavy-1"),
        task(
            "Stir the Pool",
            "Bo has claimed your Moon’s twin. Two Crowns and twins make a Seal, but the Pool shows no Crown. Stir it: that rerolls up to four of its dice.",
            "t space",
        )
        .after("c m w 1 space")
        .dice("You reroll", "Sun-Wavy-2 Star-Square-1 Moon-Round-4"),
        task(
            "Recast a die",
            "A Crown came up, and Bo has left it. Your Row is full, so Recast: roll your Sun back into the Pool, and take the Crown.",
            "r 2 c space",
        )
        .after("c s r 1 space")
        .dice("In the Pool", "Crown"),
        task(
            "Parley with Bo",
            "Bo has the Moon that you need, and he is gathering Stars. Offer him a trade. He accepts, so give your Star and take his Moon.",
            "p 2 enter 2 3",
        )
        .after("t space"),
        task(
            "Call “Astral Sign!”",
            "Two Crowns, and twins that differ from the Stand. Call it. Bo doubts you, so have the dice judged. The referee shows the faces first: confirm them.",
            "a d enter",
        ),
        task(
            "Read the Oracle",
            "A Seal! The twins are 2 points, and the Crowns go back. After a Seal you roll the Oracle’s Dots die. It shows a Crown.",
            "c",
        )
        .roll("Crown"),
        task(
            "Roll again",
            "The other Oracle die shows Round, so every Round die leaves its Row: Bo loses his Sun. Your next roll is 4, which settles the Stand. End your turn.",
            "4 space",
        )
        .roll("4"),
        task(
            "Shift Bo’s die",
            "One Wavy Star would give Bo an Eclipse. Spoil it: Shift his Row’s second die, the Square Star. It tips over to a Crown.",
            "h 2 2 c space",
        )
        .after("t space")
        .dice("It turns up", "Crown"),
        task(
            "Be blessed",
            "Four turns on, you have a new Row, and Bo has just tried to spoil it. But his Shift made it an Eclipse! Call a Blessing in his turn, and have its faces judged.",
            "b 1 d enter",
        )
        .after(
            "c m r 2 space  c c space  t space  c s p 1 space  t space  c s q 1 space  t space  \
             c s r 2 space  h 1 4 s w 1",
        ),
        task(
            "Read the Oracle at once",
            "You score 3, and Bo pays you 2 of his own. The blessed read straight away. After an Eclipse you roll the Halo die.",
            "q",
        )
        .roll("Square"),
        task(
            "Count the scores",
            "The Pool fell to 12 dice, the End Limit for two, so that was the last round. Nobody has a last Sign to declare.",
            "enter",
        )
        .after("space"),
        task(
            "You win, 20 to 11",
            "You have made all five actions, called a Sign, read the Oracle and been blessed. At a real table there is an hourglass too, and nobody points out your Signs.",
            "",
        ),
    ],
};
