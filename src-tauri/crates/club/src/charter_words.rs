//! A season's charter in words, to tell two versions of it apart.

use astral_ledger::Season;

use crate::charter::Charter;
use crate::standings::describe;

pub fn describe_charter(season: &Season) -> Vec<String> {
    let Ok(charter) = Charter::of(season) else {
        return vec!["Its rules cannot be read".to_owned()];
    };
    let mut lines = vec![describe(&charter.rules)];
    lines.extend(
        charter
            .qualify
            .map(|line| format!("The top {line} qualify")),
    );
    lines.extend(
        charter
            .adjustments
            .iter()
            .map(|it| format!("Adjustment of {:+}: {}", it.points, it.reason)),
    );
    lines.extend(
        charter
            .final_table
            .map(|_| "The final is seated".to_owned()),
    );
    lines
}
