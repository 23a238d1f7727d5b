//! What the host's window asks about phones, and what it is shown.

use std::net::IpAddr;

use astral_ledger::TableId;
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::guests::Guest;
use crate::registry::GuestRegistry;
use crate::wire::Place;
use crate::{Address, CodeFor, PhoneChange, Refusal};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[ts(export_to = "phones.ts")]
pub enum PhonesAsk {
    Look,
    /// Those of tonight's tables that owe a result.
    Tables,
    Switch {
        on: bool,
    },
    Pick {
        address: IpAddr,
    },
    Code {
        of: CodeFor,
    },
    /// Puts the door's code on the Display, or takes it off.
    ShowDoor {
        on: bool,
    },
    /// Adds a newcomer to the roster, and checks them in.
    Welcome {
        guest: u64,
        member: bool,
    },
    Appoint {
        guest: u64,
        helper: bool,
    },
    Admit {
        guest: u64,
        yes: bool,
    },
    Remove {
        guest: u64,
    },
    /// The host has read the changes of phone up to this number.
    Read {
        through: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "ask", content = "answer", rename_all = "kebab-case")]
#[ts(export_to = "phones.ts")]
pub enum PhonesAnswer {
    Look(PhonesView),
    Tables(Vec<NamedTable>),
    /// `None` while nothing listens.
    Code(Option<Code>),
    /// What the codes that were renewed are for, in words.
    Remove(Vec<String>),
    /// The answer to every other change.
    Done(()),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct PhonesView {
    pub on: bool,
    /// The address in the codes, while something listens.
    pub address: Option<IpAddr>,
    pub port: Option<u16>,
    /// What a TV's browser should open.
    pub tv: Option<String>,
    /// What the host may pick from.
    pub addresses: Vec<Address>,
    /// Changes whenever the codes do.
    pub codes_version: String,
    pub door_on_display: bool,
    /// What has not gone as it should.
    pub troubles: Vec<String>,
    /// No other device has got through in the time that a scan takes, or none is likely to.
    pub needs_help: bool,
    pub guests: Vec<GuestLine>,
    /// Those that the host has yet to read, the oldest first.
    pub changes: Vec<PhoneChange>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct GuestLine {
    pub id: u64,
    pub place: Place,
    pub table: Option<u32>,
    pub address: IpAddr,
    /// Heard from in the last few seconds.
    pub present: bool,
    pub knocking: bool,
    /// Those on the roster whom a newcomer's name is like.
    pub alike: Vec<String>,
    pub helper: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct NamedTable {
    pub id: TableId,
    pub title: String,
}

impl GuestLine {
    pub(crate) fn of(guest: &Guest, registry: &GuestRegistry) -> Self {
        Self {
            id: guest.id,
            place: guest.into(),
            table: guest.number(),
            address: guest.address,
            present: registry.is_present(guest),
            knocking: guest.knocking,
            alike: guest.newcomer.clone().unwrap_or_default(),
            helper: guest.helper,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct Code {
    pub link: String,
    /// The link as a QR code, in SVG.
    pub picture: String,
}

impl Code {
    pub(crate) fn of(link: String) -> Result<Self, Refusal> {
        // Larger squares read better from a screen than more error correction does.
        let code = QrCode::with_error_correction_level(&link, EcLevel::L);
        let picture = code
            .map_err(Refusal::failed)?
            .render::<svg::Color>()
            .build();
        Ok(Self { link, picture })
    }
}
