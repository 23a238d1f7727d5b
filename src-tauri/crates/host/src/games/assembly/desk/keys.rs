//! The key map, as `?` shows it.

use astral_assembly::{Game, Tracking};

use crate::games::assembly::dice::dice_keys;
use crate::view::KeyGroup;

pub fn all(game: &Game) -> Vec<KeyGroup> {
    let depth = match game.tracking() {
        Tracking::Rows => KeyGroup::new(
            "Actions",
            &[
                ("c", "Claim"),
                ("r", "Recast"),
                ("h", "Shift"),
                ("p", "Parley, which rests the glass"),
                ("t", "Stir"),
                ("w", "What was done in a turn with no action entered"),
                ("d", "Dice marked ? answer a Crown"),
            ],
        ),
        Tracking::Signs => KeyGroup::new(
            "Signs only",
            &[
                ("h", "Blessed by a Shift"),
                ("p", "Parley, which rests the glass"),
                ("e", "The Pool is down to the End Limit"),
            ],
        ),
    };
    let turn = KeyGroup::new(
        "In a turn",
        &[
            ("space", "End the turn, or turn the glass"),
            ("1–8", "It is that seat’s turn"),
            ("a", "“Astral Sign!” stops the glass"),
            ("b l", "Blessing, late Blessing"),
            ("x", "Sacrifice"),
            ("o", "Out of time: Sabotage"),
            ("f", "Foul: illegal handling"),
            ("s", "Sabotage for the turn that has just ended"),
            ("u", "Unseen Sign"),
            ("v k", "Check a Sign, the newcomer’s card"),
        ],
    );
    let call = KeyGroup::new(
        "After a call",
        &[
            ("1–8", "A player, by seat"),
            ("o s e", "Omen, Seal, Eclipse"),
            ("p", "Perfect Omen; S then sets the Stand"),
            ("f", "False Sign"),
            ("n", "Once it is entered: it was another seat’s"),
            ("d", "Disputed: judge the faces"),
            ("i t", "A side view, all four faces anew"),
        ],
    );
    vec![turn, call, depth, dice_keys()]
}
