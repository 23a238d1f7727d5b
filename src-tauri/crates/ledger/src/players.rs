//! The roster.

use std::collections::HashMap;

use astral_notation::fold_name;
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use crate::{Ledger, LedgerError, PlayerId, Result, RevisionId, Subject};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    /// Tells two people with one name apart.
    pub nickname: Option<String>,
    pub guest: bool,
    pub retired: bool,
    /// Set when this record turned out to be another's. Games keep the old id, so it can be undone.
    pub merged_into: Option<PlayerId>,
}

impl Player {
    /// A new member.
    pub fn named(name: &str) -> Self {
        Self {
            id: PlayerId::fresh(),
            name: name.split_whitespace().collect::<Vec<_>>().join(" "),
            nickname: None,
            guest: false,
            retired: false,
            merged_into: None,
        }
    }

    /// The name to show: `Ada`, or `Ada (Red)`.
    pub fn label(&self) -> String {
        match &self.nickname {
            Some(nickname) => format!("{} ({nickname})", self.name),
            None => self.name.clone(),
        }
    }

    fn from_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            name: row.get("name")?,
            nickname: row.get("nickname")?,
            guest: row.get("guest")?,
            retired: row.get("retired")?,
            merged_into: row.get("merged_into")?,
        })
    }
}

impl Ledger {
    /// Every record by name, the retired and the merged too.
    pub fn players(&self) -> Result<Vec<Player>> {
        let mut query = self
            .db
            .prepare_cached("SELECT * FROM players ORDER BY name_key, id")?;
        let players = query.query_map([], Player::from_row)?;
        Ok(players.collect::<Result<_, _>>()?)
    }

    /// The player with this id, or the one that they were merged into.
    pub fn player(&self, id: &PlayerId) -> Result<Player> {
        let merged = self.merged_players()?;
        let mut query = self
            .db
            .prepare_cached("SELECT * FROM players WHERE id = ?")?;
        let mut found = query.query_map([merged.get(id).unwrap_or(id)], Player::from_row)?;
        let player = found.next().transpose()?;
        player.ok_or_else(|| LedgerError::Missing("player", id.to_string()))
    }

    /// Each merged record's id, and the id that it ended up as.
    pub fn merged_players(&self) -> Result<HashMap<PlayerId, PlayerId>> {
        self.survivors(Subject::Player)
    }

    /// Adds the player, or revises the one with this id. `label` says why, for the log.
    pub fn save_player(&self, player: &Player, label: &str) -> Result<()> {
        self.transact(|| {
            let head = self.append_whole(Subject::Player, &player.id.0, label, player)?;
            self.project_player(&head, player)?;
            match player.merged_into {
                Some(_) => self.pair_look_alikes(None),
                None => Ok(()),
            }
        })
    }

    pub(crate) fn project_player(&self, head: &RevisionId, player: &Player) -> Result<()> {
        self.db
            .prepare_cached("REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?
            .execute(params![
                player.id,
                head,
                player.name,
                fold_name(&player.name),
                player.nickname,
                player.guest,
                player.retired,
                player.merged_into,
            ])?;
        Ok(())
    }
}
