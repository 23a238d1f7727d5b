use std::path::{Path, PathBuf};
use std::process::ExitCode;

use astral_club::GameReview;
use astral_game::SheetGame;
use astral_ledger::{GameId, Subject};
use astral_notation::{count, counted};
use astral_review::{Gift, PlayerReview, RowsKnown};

use crate::files::readable;
use crate::{CommandResult, output};

/// Tell a finished game's story: its turning points, where the points went, and what was missed
#[derive(clap::Args)]
pub struct Args {
    /// A score sheet (.astral), or a game's id as `astral games` lists it
    #[arg(value_name = "ID|SHEET")]
    game: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, ledger: &Path) -> CommandResult {
        let review = self.review(ledger)?;
        match self.json {
            true => output::print_json(&review)?,
            false => output::print(&in_words(&review))?,
        }
        Ok(ExitCode::SUCCESS)
    }

    fn review(&self, ledger: &Path) -> Result<GameReview, Box<dyn std::error::Error>> {
        let named = self.game.display();
        if self.game.is_dir() {
            return Err(format!("{named} is a folder, and no score sheet.").into());
        }
        if self.game.exists() {
            return Ok(astral_review::of_sheet(&SheetGame::text_of(&self.game)?)?.into());
        }
        let id = GameId(named.to_string());
        if let Some(ledger) = ledger.exists().then(|| readable(ledger)).transpose()?
            && ledger.head(Subject::Game, &id.0)?.is_some()
        {
            return Ok(GameReview::of(&ledger, &id)?);
        }
        Err(format!("There is no file {named}, and the ledger has no game with that id.").into())
    }
}

fn in_words(GameReview { review, meanings }: &GameReview) -> String {
    let name = |side: usize| &review.players[side].name;
    let mut players = Vec::from_iter(&review.players);
    players.sort_by_key(|player| player.place);
    let account = |player: &&PlayerReview| {
        let parts = player
            .parts
            .iter()
            .map(|(label, it)| format!("{label} {it:+}"));
        let parts = Vec::from_iter(parts).join(", ");
        let (place, points) = (player.place.to_string(), player.points.to_string());
        vec![place, player.name.clone(), points, parts]
    };
    let accounts = Vec::from_iter(players.iter().map(account));
    let gift = |gift: &Gift| {
        let (from, to, points) = (
            name(gift.from),
            name(gift.to),
            counted(gift.total(), "point"),
        );
        format!("{from} gave {to} {points}.")
    };
    let mistakes = review.mistakes.iter();
    let mistakes =
        mistakes.map(|it| format!("{} {} under {}", it.text, it.faces.join(" "), it.stand));
    let caveat = (review.rows_known == RowsKnown::Partly)
        .then(|| "Some faces or actions were not recorded, so there may be more.".to_owned());
    let called = players.iter().filter_map(|player| {
        let dice = player.crown_dice.filter(|&dice| dice > 0)?;
        Some(format!("{}: {}", player.name, count(dice, "die", "dice")))
    });
    let greatest = review.constellations.iter();
    let times = review
        .times
        .iter()
        .map(|(label, it)| format!("{label}: {it}"));
    let meanings = meanings
        .iter()
        .map(|it| format!("{}: {}", it.name, it.notes.join(" ")));
    let sections: [(&str, Vec<String>); 7] = [
        (
            "Turning points",
            review
                .turning_points
                .iter()
                .map(|it| it.text.clone())
                .collect(),
        ),
        ("Who gave whom", review.gifts.iter().map(gift).collect()),
        ("Missed and false", mistakes.chain(caveat).collect()),
        ("Called by Crowns", called.collect()),
        (
            "The greatest constellations",
            greatest
                .map(|it| format!("{}: {}", it.text, counted(it.points, "point")))
                .collect(),
        ),
        ("Time", times.collect()),
        ("What it means", meanings.collect()),
    ];
    let mut paragraphs = vec![
        review.story.join("\n"),
        output::table(&["Place", "Player", "Points", "From"], &accounts),
    ];
    let sections = sections.into_iter().filter(|(_, lines)| !lines.is_empty());
    paragraphs.extend(sections.map(|(title, lines)| format!("{title}\n  {}", lines.join("\n  "))));
    paragraphs.join("\n\n")
}
