//! The SQLite file that keeps players, games and seasons.
