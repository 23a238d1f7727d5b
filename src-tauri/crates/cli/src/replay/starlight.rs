use std::error::Error;

use astral_starlight::{Constellation, GAME, Game, Holder, Owed, Seat, Tracking, replay};
use serde_json::{Value, json};

use crate::output;

pub fn show(text: &str, json: bool) -> Result<(), Box<dyn Error>> {
    let game = replay(text)?;
    if json {
        return Ok(output::print_json(&summary(&game))?);
    }
    let parts = [state_of_play(&game), sides(&game), constellations(&game)];
    Ok(output::print(parts.join("\n\n").trim_end())?)
}

fn name(game: &Game, seat: Seat) -> &str {
    &game.setup().players[seat.0]
}

fn names<'a>(game: &'a Game, seats: &[Seat]) -> Vec<&'a str> {
    seats.iter().map(|&seat| name(game, seat)).collect()
}

fn summary(game: &Game) -> Value {
    let (setup, sides) = (game.setup(), game.sides());
    let players = setup.seats().map(|seat| {
        json!({
            "name": name(game, seat),
            "side": setup.side_of(seat),
            "points": game.points(seat),
            "tokens": game.tokens_left(seat),
            "place": sides[setup.side_of(seat)].place,
        })
    });
    let teams = sides.iter().map(|side| {
        json!({"players": names(game, &side.seats), "points": side.points, "place": side.place})
    });
    let constellations = game.constellations().iter().map(|one| {
        json!({
            "name": one.name,
            "owner": one.holder.seat().map(|seat| name(game, seat)),
            "neutral": one.holder == Holder::Neutral,
            "regular": one.stars.regular,
            "first_magnitude": one.stars.first_magnitude,
            "points": one.stars.points(),
        })
    });
    json!({
        "game": GAME,
        "finished": game.is_finished(),
        "tracking": game.sky().map_or(Tracking::Tally, |_| Tracking::Sky).word(),
        "turn": game.turn().map(|seat| name(game, seat)),
        "may_move": game.may_move(),
        "tiles_left": game.tiles_left(),
        "players": players.collect::<Value>(),
        "sides": teams.collect::<Value>(),
        "constellations": constellations.collect::<Value>(),
    })
}

fn state_of_play(game: &Game) -> String {
    let state = match game.owed() {
        Owed::Nothing => return "The game is over.".to_owned(),
        Owed::Finish => return "Every tile is down.".to_owned(),
        Owed::StartingTile => "The starting tile is not down yet.".to_owned(),
        Owed::Token(seat) => format!("{} has a token to place.", name(game, seat)),
        Owed::Turn(seat) if game.may_move() => {
            format!(
                "It is {}’s turn, and a tile may be moved.",
                name(game, seat)
            )
        }
        Owed::Turn(seat) => format!("It is {}’s turn.", name(game, seat)),
    };
    match game.tiles_left() {
        Some(left) => format!("{state} Tiles left: {left}."),
        None => state,
    }
}

fn sides(game: &Game) -> String {
    let row = |side: astral_starlight::Side| {
        let tokens = (side.seats.iter()).map(|&seat| game.tokens_left(seat).to_string());
        vec![
            side.place.map(|it| it.to_string()).unwrap_or_default(),
            names(game, &side.seats).join(" and "),
            side.points.to_string(),
            tokens.collect::<Vec<_>>().join(" and "),
        ]
    };
    let rows: Vec<_> = game.sides().into_iter().map(row).collect();
    output::table(&["Place", "Player", "Points", "Tokens left"], &rows)
}

fn constellations(game: &Game) -> String {
    let row = |one: &Constellation| {
        let owner = match one.holder {
            Holder::Player(seat) => name(game, seat),
            Holder::Waiting => "(unclaimed)",
            Holder::Neutral => "(neutral)",
        };
        vec![
            one.name.clone().unwrap_or_default(),
            owner.to_owned(),
            one.stars.in_words(),
            one.stars.points().to_string(),
        ]
    };
    let rows: Vec<_> = game.constellations().iter().map(row).collect();
    output::table(&["Constellation", "Owner", "Stars", "Points"], &rows)
}
