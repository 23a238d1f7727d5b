//! What a column's heading says, in English and the other languages that leagues commonly use.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::grid::Row;
use crate::results::date::Written;
use crate::results::kind_named;
use crate::results::value::{among, number, ordinal, plain};

/// In order of precedence: "game date" is a date, and "player 1 score" a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// Worked out from many games, as in a table of standings.
    Summary,
    /// Says nothing about the result.
    Aside,
    Eclipses,
    Seals,
    Omens,
    RowDice,
    Points,
    Place,
    /// Points, a place or a win: the cells must tell.
    Outcome,
    Total,
    Winner,
    Date,
    Surname,
    Name,
    Side,
    Kind,
    Game,
    Season,
    /// "No." or "ID" with nothing to say of what.
    Number,
}

const VOCABULARY: [(Topic, &str); 19] = [
    (
        Topic::Summary,
        "average averages avg mean median cumulative running rating elo percent pct games matches \
        wins losses standings leaderboard best highest lowest high low top schnitt durchschnitt spiele \
        siege moyenne promedio",
    ),
    (
        Topic::Aside,
        "note notes comment comments remark remarks venue location where host hosted duration length \
        minutes mins hours seat seating order start starting starter dealer turn turns rounds colour color email \
        phone margin diff difference spread bonus penalty handicap attendance count size weekday month year \
        variant variants glass guest guests paid fee unnamed index entered recorded updated created \
        scorer scorekeeper referee age club blessings false signs tiebreak tiebreaker rolloff source status \
        notiz notizen bemerkung bemerkungen kommentar ort dauer anzahl jahr monat lieu remarques notas lugar",
    ),
    (
        Topic::Eclipses,
        "eclipse eclipses ecl finsternis finsternisse",
    ),
    (Topic::Seals, "seal seals siegel"),
    (Topic::Omens, "omen omens"),
    (Topic::RowDice, "dice"),
    (
        Topic::Points,
        "points point pts pt score scores scored tally punktestand vp vps punkte punkt pkt punktzahl puntos puntuacion \
        punti punteggio punten pontos pontuacao poang poeng pisteet punkty очки",
    ),
    (
        Topic::Place,
        "place places placing placement placed pl pos position rank ranking standing finish finished finishing \
        platz platzierung rang classement puesto posicion posto posizione plaats posicao placering plass miejsce место",
    ),
    (
        Topic::Outcome,
        "result results outcome ergebnis resultat resultado risultato uitslag wynik результат",
    ),
    (
        Topic::Total,
        "total totals subtotal overall sum summe gesamt insgesamt totaal totale totalt totaux somme suma итого",
    ),
    (
        Topic::Winner,
        "winner winners won win winning victor champion sieger sieg gewinner gewonnen gagnant \
        vainqueur ganador vincitore winnaar vencedor vinnare победитель",
    ),
    (
        Topic::Date,
        "date dates day night evening when timestamp datetime time datum tag abend zeit uhrzeit fecha dia \
        data giorno jour dato pvm дата 日付 日期",
    ),
    (
        Topic::Surname,
        "surname lastname nachname apellido cognome achternaam",
    ),
    (
        Topic::Name,
        "player players name names who person participant competitor contestant member members nickname username user opponent p \
        firstname forename spieler spielerin spielername teilnehmer vorname joueur joueuse nom prenom jugador nombre \
        giocatore nome speler naam jogador spelare spiller namn navn pelaaja gracz игрок имя 名前",
    ),
    (Topic::Side, "side team"),
    (Topic::Kind, "kind"),
    (
        Topic::Game,
        "game match table round week wk session heat group board pod event play g gm rd r w matchday \
        spiel partie runde tisch woche spieltag manche jeu semaine partida juego ronda mesa semana partita tavolo \
        spel ronde tafel jogo omgang gra игра",
    ),
    (Topic::Season, "season saison temporada stagione seizoen"),
    (Topic::Number, "no nr num number n id nummer numero"),
];
const NUMBERS: &str = "one two three four five six seven eight";
const FILLER: &str = "of the in on per is s up final end victory played full die der de du del raw";
/// Words that give a column of names a seat of its own.
pub const SEATS: &str = "opponent opponents opp rival gegner against versus vs your my you their other challenger \
    defender home away visitor visitors heim gast auswarts local visitante white black red blue";
/// Labels that a night's games can share.
pub const ROUNDS: &str =
    "week wk night day session round rd r time woche tag runde ronde ronda zeit";
pub const TABLES: &str = "table board pod group tisch mesa tavolo tafel";
/// Words of the vocabulary that a player may go by.
const GIVEN_NAMES: &str = "guest victor dia";
/// Those that are a player's only after another name.
const SURNAMES: &str =
    "best low high top host seal glass champion sieger starter dealer mean rounds";

static TOPICS: LazyLock<HashMap<&str, Topic>> = LazyLock::new(|| {
    let entries =
        |(topic, words): (Topic, &'static str)| words.split(' ').map(move |word| (word, topic));
    VOCABULARY.into_iter().flat_map(entries).collect()
});

#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub text: String,
    pub topic: Option<Topic>,
    /// The 2 of "Player 2", "Score B" or "2nd".
    pub number: Option<u32>,
    /// The number is a finishing place, as in "2nd" or "Runner-up".
    pub is_ordinal: bool,
    /// Has words that the vocabulary lacks: a player's name, perhaps.
    pub has_unknown: bool,
    /// A word of the vocabulary is taken as part of a name.
    is_name: bool,
    words: Vec<String>,
}

impl Heading {
    pub fn read(text: &str) -> Self {
        Self::read_words(text, false)
    }

    /// The same heading as a player's, where a word of it can be a name: "Victor", "Al Best".
    pub fn as_player(&self) -> Option<Self> {
        let is_phrase = self.text.starts_with(char::is_uppercase)
            && self.text.split(' ').any(|word| among(word, SURNAMES));
        Some(Self::read_words(&self.text, true)).filter(|heading| heading.is_name && !is_phrase)
    }

    /// "Ada" of "Ada Best": the words before a surname that is also in the vocabulary.
    pub fn before_surname(&self) -> Option<String> {
        let at = self.words.iter().position(|word| among(word, SURNAMES))?;
        Some(self.words[..at].join(" "))
    }

    fn read_words(text: &str, as_player: bool) -> Self {
        let mut heading = Self {
            text: text.to_owned(),
            words: words(text),
            ..Self::default()
        };
        let mut topics = Vec::new();
        for (index, word) in heading.words.iter().enumerate() {
            let place = match word.as_str() {
                "runner" | "loser" | "losers" | "losing" | "verlierer" => Some(2),
                "winner" => None,
                word => ordinal(word),
            };
            if let Some(place) = place {
                (heading.number, heading.is_ordinal) = (Some(place), true);
            } else if let Ok(number) = word.parse() {
                // "Player 1, round 2" is about the first player.
                let counts_games = topics.last() == Some(&Topic::Game);
                heading.number = heading.number.filter(|_| counts_games).or(Some(number));
            } else if let Some(at) = NUMBERS.split(' ').position(|number| number == word) {
                heading.number = Some(at as u32 + 1);
            } else if let (1.., [letter @ b'a'..=b'f']) = (index, word.as_bytes()) {
                heading.number = Some(u32::from(letter - b'a') + 1);
            } else if as_player
                && (among(word, GIVEN_NAMES) || heading.has_unknown && among(word, SURNAMES))
            {
                (heading.has_unknown, heading.is_name) = (true, true);
            } else if let Some(topic) = topic_of(word, heading.words.get(index + 1)) {
                topics.push(topic);
            } else if !among(word, FILLER) {
                heading.has_unknown = true;
            }
        }
        if heading.words.is_empty() && text.contains(['#', '№']) {
            topics.push(Topic::Number);
        }
        heading.topic = topics.iter().copied().min();
        heading.refine(&topics);
        heading
    }

    /// Phrases that mean something other than their leading word.
    fn refine(&mut self, topics: &[Topic]) {
        let has = |topic| topics.contains(&topic);
        let figure = matches!(
            self.topic,
            Some(Topic::Points | Topic::Place | Topic::Total)
        );
        if figure
            && (self.says("league liga")
                || has(Topic::Season)
                || has(Topic::Points) && has(Topic::Place) && !self.is_ordinal)
        {
            self.topic = Some(Topic::Summary);
        } else if self.says("name") && self.says("last family") {
            self.topic = Some(Topic::Surname);
        } else if self.says("name") && self.says("first") {
            (self.number, self.is_ordinal) = (None, false);
        } else if self.topic == Some(Topic::Name) && self.says("name") && self.words.len() > 1 {
            let of = topics
                .iter()
                .copied()
                .find(|topic| *topic > Topic::Name && *topic < Topic::Number);
            self.topic = of.or(self.topic);
        } else if self.topic == Some(Topic::Name) && self.is_ordinal {
            self.is_ordinal = self.says("loser losing runner");
        } else if self.topic == Some(Topic::Date) && has(Topic::Number) {
            self.topic = Some(Topic::Game);
        } else if self.topic == Some(Topic::Points) && has(Topic::Winner) {
            (self.number, self.is_ordinal) = (Some(1), true);
        }
    }

    /// Whether it has one of these words, which are separated by spaces.
    pub fn says(&self, any_of: &str) -> bool {
        self.words.iter().any(|word| among(word, any_of))
    }

    /// Whether its last word is one that we know: "Pub table", and not "Last round goals".
    pub fn ends_known(&self) -> bool {
        self.words
            .last()
            .is_some_and(|last| TOPICS.contains_key(last.as_str()))
    }

    /// The words that tell one seat from another: "your" of "Your name" and of "Your score".
    pub fn stem(&self) -> Vec<&str> {
        let tells =
            |word: &&str| among(word, SEATS) || !TOPICS.contains_key(word) && !among(word, FILLER);
        self.words
            .iter()
            .map(String::as_str)
            .filter(tells)
            .collect()
    }

    /// Whether it is about this and nothing else.
    pub fn is(&self, topic: Topic) -> bool {
        self.sure_topic() == Some(topic)
    }

    /// Whether it has words, and none that we know.
    pub fn is_unknown(&self) -> bool {
        self.topic.is_none() && self.has_unknown
    }

    /// Whether `other` has every word of its stem.
    pub fn is_in(&self, other: &Self) -> bool {
        let (own, theirs) = (self.stem(), other.stem());
        !own.is_empty() && own.iter().all(|word| theirs.contains(word))
    }

    pub fn sums_up(&self) -> bool {
        self.is(Topic::Total) || self.is(Topic::Summary)
    }

    /// Whether it says when, or which game.
    pub fn files(&self) -> bool {
        self.is(Topic::Date) || self.is(Topic::Game)
    }

    /// Its topic, if it says nothing else.
    pub fn sure_topic(&self) -> Option<Topic> {
        self.topic.filter(|_| !self.has_unknown)
    }

    /// "Winning margin" is about figures, and "Mary Day" is not.
    pub fn is_about_figures(&self) -> bool {
        self.topic
            .is_some_and(|topic| topic <= Topic::Winner || topic >= Topic::Name)
    }

    /// Whose column this is: "Mary Ann" of "Mary Ann (points)", or all of a heading that is only a name.
    pub fn owner(&self) -> String {
        let figure = |word: &str| {
            let word = plain(word.trim_matches(|c: char| !c.is_alphanumeric()));
            let is_name = self.is_name && (among(&word, GIVEN_NAMES) || among(&word, SURNAMES));
            let topic = TOPICS.get(word.as_str()).filter(|_| !is_name);
            topic.is_some_and(|topic| (Topic::Eclipses..=Topic::Winner).contains(topic))
        };
        let parts = || self.text.split([' ', '_']);
        let rest = parts()
            .filter(|part| !figure(part))
            .collect::<Vec<_>>()
            .join(" ");
        if rest.is_empty() || !parts().any(figure) {
            return self.text.clone();
        }
        let rest = rest.trim_matches([' ', '-', '–', ':', '/']);
        rest.strip_suffix("'s")
            .or(rest.strip_suffix("’s"))
            .unwrap_or(rest)
            .to_owned()
    }
}

/// A single letter is short for something only before a number: "P1" is a player, and "Sam P" is Sam.
fn topic_of(word: &str, next: Option<&String>) -> Option<Topic> {
    let numbered = next.is_some_and(|next| next.parse::<u32>().is_ok());
    match word {
        "s" if numbered => Some(Topic::Points),
        "p" | "g" | "r" | "w" if !numbered => None,
        _ => TOPICS.get(word).copied(),
    }
}

/// Splits at punctuation, at capitals inside a word, and before digits.
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for c in text.chars().take(80) {
        if last.is_lowercase() && c.is_uppercase()
            || last.is_alphabetic() && c.is_numeric()
            || last.is_numeric() && c.is_uppercase() && !"SNRTDH".contains(c)
        {
            spaced.push(' ');
        }
        spaced.push(c);
        last = c;
    }
    let spaced = plain(&spaced);
    let words = spaced
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words.flat_map(unglue).collect()
}

/// "1score" and "gameid" are two words each.
fn unglue(word: &str) -> Vec<String> {
    let known = |part: &str| part.len() > 1 && TOPICS.contains_key(part);
    let leads = |part: &str| {
        among(part, "game player match total spiel gesamt") || part.parse::<u32>().is_ok()
    };
    let mut halves = word.char_indices().map(|(at, _)| word.split_at(at));
    match halves.find(|(first, second)| leads(first) && known(second)) {
        Some((first, second)) if !known(word) && ordinal(word).is_none() => {
            vec![first.to_owned(), second.to_owned()]
        }
        _ => vec![word.to_owned()],
    }
}

/// A number or a date, which no heading of ours is.
pub fn is_value(cell: &str) -> bool {
    cell.contains(char::is_numeric) && (number(cell).is_some() || Written::spelled(cell).is_some())
}

pub fn is_wordy(row: &Row) -> bool {
    row.filled().nth(1).is_some() && !row.filled().any(is_value)
}

/// The 3 of "Game 3" or "Week 3".
pub fn numbered_game(text: &str) -> Option<u32> {
    Some(Heading::read(text)).filter(Heading::files)?.number
}

pub fn is_heading_row(row: &Row) -> bool {
    let leads = |it: Heading| match it.number {
        None => it.files() || it.is(Topic::Name),
        Some(number) => it.is(Topic::Name) && number == 1,
    };
    let is_setting = || row.filled().any(|cell| kind_named(cell).is_some());
    is_wordy(row) && row.filled().map(Heading::read).any(leads) && !is_setting()
}
