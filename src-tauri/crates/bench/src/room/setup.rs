//! A ledger whose tables are live, and tonight's codes.

use std::path::{Path, PathBuf};

use astral_host::{ClientId, Hall, Input, Moment, Queue};
use astral_ledger::TableId;
use astral_phones::{CodeFor, PageFile, Phones, PhonesAnswer, PhonesAsk, Platform};
use serde_json::json;

use crate::Result;

pub const SEATS: u32 = 4;

pub fn name(table: u32, seat: u32) -> String {
    const NAMES: [&str; SEATS as usize] = ["Ada", "Bo", "Cy", "Di"];
    format!("{} of table {table}", NAMES[seat as usize])
}

/// Each is past its first rolls, and the host is at table 1.
pub fn start_tables(ledger: &Path, tables: u32) -> Result<Vec<TableId>> {
    let (mut hall, now) = (Hall::new(7), Moment::default());
    hall.use_ledger(ledger, now);
    for table in 1..=tables {
        let seat = |seat| json!({ "name": name(table, seat), "glass": 120 });
        let plan = json!({
            "seats": (0..SEATS).map(seat).collect::<Vec<_>>(),
            "starter": 0,
            "second_press": false,
            "game": { "kind": "astral-assembly", "depth": "signs", "variants": [], "stands": [] },
        });
        let inputs = json!([
            { "input": "start", "plan": plan },
            { "input": "key", "key": "r" },
            { "input": "key", "key": "2" },
        ]);
        for input in serde_json::from_value::<Vec<Input>>(inputs)? {
            hall.handle(ClientId::WINDOW, input, now);
        }
        let view = hall.view(ClientId::WINDOW, now);
        if view.table.is_none_or(|it| it.game.is_none()) {
            return Err(format!("table {table} did not start: {:?}", view.notice).into());
        }
    }
    hall.handle(ClientId::WINDOW, Input::TurnTo { table: 1 }, now);
    let ids = hall.tables().into_iter().map(|it| it.id).collect();
    hall.release_ledger(now);
    Ok(ids)
}

struct BenchPlatform(PathBuf);

impl Platform for BenchPlatform {
    fn ledger(&self) -> PathBuf {
        self.0.clone()
    }

    fn page_file(&self, _: &str) -> Option<PageFile> {
        None
    }
}

/// Writes the guest list that the app will find beside `ledger`. Gives each code's invitation.
pub fn invite(ledger: &Path, codes: Vec<CodeFor>) -> Result<Vec<String>> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let (file, platform) = (
            ledger.with_added_extension("phones"),
            BenchPlatform(ledger.into()),
        );
        let phones = Phones::new(
            Queue::new(Moment::default).0,
            file,
            Some("127.0.0.1:0".parse()?),
            platform,
        );
        let ask = async |ask| phones.answer(ask).await.map_err(|it| it.to_string());
        ask(PhonesAsk::Switch { on: true }).await?;
        let mut invitations = Vec::new();
        for of in codes {
            let PhonesAnswer::Code(Some(code)) = ask(PhonesAsk::Code { of }).await? else {
                return Err("nothing can listen on loopback".into());
            };
            invitations.extend(code.link.split('#').nth(1).map(str::to_owned));
        }
        Ok(invitations)
    })
}
