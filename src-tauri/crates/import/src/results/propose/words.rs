//! The words of headings, in English and the other languages that leagues commonly use.

use std::collections::HashMap;
use std::sync::LazyLock;

macro_rules! topics {
    ($($(#[$doc:meta])* $topic:ident: $words:literal,)*) => {
        /// In order of precedence: "game date" is a date, and "player 1 score" a score.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Topic { $($(#[$doc])* $topic),* }
        pub static TOPICS: LazyLock<HashMap<&str, Topic>> = LazyLock::new(|| {
            let lists = [$((Topic::$topic, $words)),*].into_iter();
            lists.flat_map(|(topic, words)| words.split(' ').map(move |word| (word, topic))).collect()
        });
    };
}

topics! {
    /// Worked out from many games, as in a table of standings.
    Summary: "average averages avg mean median cumulative running rating elo percent pct games matches wins \
        losses standings leaderboard best highest lowest high low top schnitt durchschnitt spiele siege moyenne \
        promedio",
    /// Says nothing about the result.
    Aside: "note notes comment comments remark remarks venue location where host hosted duration length minutes \
        mins hours seat seating order start starting starter dealer turn turns rounds colour color email phone \
        margin diff difference spread bonus penalty handicap attendance count size weekday month year variant \
        variants glass guests paid fee unnamed index entered recorded updated created scorer scorekeeper referee \
        age club blessings false signs tiebreak tiebreaker rolloff source status notiz notizen bemerkung \
        bemerkungen kommentar ort dauer anzahl jahr monat lieu remarques notas lugar pot prize stake \
        duree",
    Eclipses: "eclipse eclipses ecl finsternis finsternisse",
    Seals: "seal seals siegel",
    Omens: "omen omens",
    RowDice: "dice",
    Points: "points point pts pt score scores scored tally punktestand vp vps punkte punkt pkt punktzahl puntos \
        puntuacion punti punteggio punten pontos pontuacao poang poeng pisteet punkty очки",
    Place: "place places placing placement placed pl pos position rank ranking standing finish finished \
        finishing platz platzierung rang classement puesto posicion posto posizione plaats posicao placering \
        plass miejsce место",
    /// Points, a place or a win: the cells must tell.
    Outcome: "result results outcome ergebnis resultat resultado risultato uitslag wynik результат",
    Total: "total totals subtotal overall sum summe gesamt insgesamt totaal totale totali totales totalt totaux somme suma \
        итого",
    Winner: "winner winners won win winning champion sieger sieg gewinner gewonnen gagnant vainqueur ganador \
        vincitore winnaar vencedor vinnare победитель",
    Date: "date dates day night evening when timestamp datetime time datum tag abend zeit uhrzeit fecha dia data \
        giorno jour dato pvm дата 日付 日期",
    Surname: "surname lastname nachname apellido cognome achternaam",
    Name: "player players name names who person participant competitor contestant member members nickname \
        username user opponent p firstname forename spieler spielerin spielername teilnehmer vorname joueur \
        joueuse nom prenom jugador nombre giocatore nome speler naam jogador spelare spiller namn navn pelaaja \
        gracz игрок имя 名前",
    Side: "side team",
    Kind: "kind",
    Game: "game match table round week wk session heat group board pod event play g gm rd r w matchday spiel \
        partie runde tisch woche spieltag manche jeu semaine partida juego ronda mesa semana partita tavolo spel \
        ronde tafel jogo omgang gra игра",
    Season: "season saison temporada stagione seizoen",
    /// "No." or "ID" with nothing to say of what.
    Number: "no nr num number n id nummer numero",
}

pub const NUMBERS: &str = "one two three four five six seven eight";
pub const FILLER: &str = "of the in on per is s up final end victory played full die der de du del raw \
    what was did";
/// Words that give a column of names a seat of its own.
pub const SEATS: &str = "opponent opponents opp rival gegner against versus vs your my you their other challenger \
    defender home away visitor visitors guest heim gast auswarts local visitante white black red blue";
pub const THEIRS: &str = "opponent opponents opp against conceded their";
pub const BEATEN: &str = "opponent opponents other others beaten defeated losers";
pub const ALIASES: &str = "nickname username";
pub const STAGES: &str = "final finale semi semifinal playoff decider rematch";
/// Labels that a night's games can share.
pub const ROUNDS: &str =
    "week wk night day session round rd r time woche tag runde ronde ronda zeit";
pub const TABLES: &str = "table board pod group tisch mesa tavolo tafel";
/// Numbered, these may be the parts of one game.
pub const PARTS: &str = "round r rd runde ronda ronde manche";
/// A column under one of these is not read, though it may bear on who won.
pub const BEARING: &str = "bonus penalty handicap tiebreak tiebreaker rolloff status guests";
/// Headings that we know only as a whole.
pub const PHRASES: &str = "astral id, stage, forfeit, row dice, last name, family name, played, played on, \
    league points, email address";
/// These are nobody's name, even among the players' own columns.
pub const NO_NAMES: &str = "game match table round duration minutes notes comments venue";
/// Above figures, these may be a player's name as well.
pub const SURNAMES: &str = "best low high top host glass starter dealer mean";
