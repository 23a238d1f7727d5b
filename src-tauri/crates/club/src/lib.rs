//! The roster, the night and the season, as the league screens show them.
