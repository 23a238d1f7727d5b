//! Which one device speaks for each table, and how.

use std::collections::BTreeMap;

use astral_game::{Result, refused};

use super::client::Client;
use super::{ClientId, Dirty, Hall, LiveTable, Role, no_game};
use crate::speech::{Announcer, Sound, SpeechView};
use crate::{Moment, Visibility};

/// The key of a tap whose answer is `voice`, `tones` or `silent`, or `elsewhere` to stop speaking.
pub(super) const SOUND: &str = "sound";

const MUTED: &str = "host.muted";
const TONES: &str = "host.tones";

#[derive(Clone, Copy, Default)]
struct Device {
    muted: bool,
    tones: bool,
    /// Whether it has taken the speaking over from another.
    offers: bool,
    /// The serial of the table at which its sound was last chosen.
    chose_at: Option<u64>,
}

#[derive(Default)]
struct TableSpeech {
    announcer: Announcer,
    speaker: Option<(ClientId, Sound)>,
}

#[derive(Default)]
pub(super) struct Speaking {
    devices: BTreeMap<ClientId, Device>,
    /// By the table's serial.
    tables: BTreeMap<u64, TableSpeech>,
    last_id: u32,
}

impl Speaking {
    fn device(&self, id: ClientId) -> Device {
        self.devices.get(&id).copied().unwrap_or_default()
    }

    pub fn is_laptop_muted(&self) -> bool {
        self.device(ClientId::WINDOW).muted
    }

    /// One that offered, or else the phone in the middle, or else the laptop.
    fn speaker(
        &self,
        clients: &BTreeMap<ClientId, Client>,
        (number, table): (u32, &LiveTable),
        at: Moment,
    ) -> Option<(ClientId, Sound)> {
        let rank = |(&id, client): (&ClientId, &Client)| {
            let device = self.device(id);
            let chose_here = device.chose_at == Some(table.serial);
            // From another screen the host is no longer at a table of the room's.
            let has_gone = client.visibility == Visibility::Away && table.at().is_some();
            let rank = match client.role {
                Role::Host if client.number() != Some(number) || has_gone => return None,
                Role::Host if device.offers && chose_here => 0,
                Role::Host => 2,
                _ if !client.plays_at(number, at) => return None,
                _ if device.offers => 0,
                Role::Referee { .. } => 1,
                _ => return None,
            };
            Some((rank, id))
        };
        let (_, id) = clients.iter().filter_map(rank).min()?;
        let device = self.device(id);
        let is_hushed = table.activity.is_hushed() && device.chose_at != Some(table.serial);
        let sound = match (device.muted, device.tones || is_hushed) {
            (true, _) => Sound::Silent,
            (false, true) => Sound::Tones,
            (false, false) => Sound::Voice,
        };
        Some((id, sound))
    }
}

impl Hall {
    /// Comes after the tables' summaries are up to date, and before their clients are told.
    pub(super) fn update_speech(&mut self, at: Moment) {
        let speaking = &mut self.speaking;
        speaking
            .devices
            .retain(|id, _| self.clients.contains_key(id));
        let mut before = std::mem::take(&mut speaking.tables);
        for (&number, table) in &self.tables {
            let mut speech = before.remove(&table.serial).unwrap_or_default();
            let speaker = speaking.speaker(&self.clients, (number, table), at);
            if speaker != std::mem::replace(&mut speech.speaker, speaker) {
                speech.announcer.hand_over();
                let there = self.clients.values_mut();
                there.for_each(|it| it.view_changed |= it.number() == Some(number));
            }
            if table.dirty != Dirty::No {
                let (cues, steps) = (table.activity.cues(), table.summary.steps);
                speech
                    .announcer
                    .hear(cues, steps, at, &mut speaking.last_id);
            }
            speaking.tables.insert(table.serial, speech);
        }
    }

    /// `None` for a client that only watches, or is at no table.
    pub(super) fn speech_view(&self, id: ClientId) -> Option<SpeechView> {
        let client = self.clients.get(&id);
        let client = client.filter(|it| !matches!(it.role, Role::Watcher { .. }))?;
        let speech = self.speaking.tables.get(&client.place?.serial)?;
        let sound = speech.speaker.filter(|it| it.0 == id).map(|it| it.1);
        let other = speech.speaker.filter(|it| it.0 != id);
        let other = other.and_then(|(other, _)| self.clients.get(&other));
        Some(SpeechView {
            sound,
            speaker: other.map(|it| match &it.role {
                Role::Seat(player) => format!("{}’s phone", player.name),
                Role::Referee { .. } => "The phone in the middle".to_owned(),
                _ => "The laptop".to_owned(),
            }),
            lines: match sound {
                Some(Sound::Voice | Sound::Tones) => speech.announcer.lines(),
                Some(Sound::Silent) | None => Vec::new(),
            },
        })
    }

    /// A device that is given a sound speaks for its table from then on.
    pub(super) fn choose_sound(&mut self, id: ClientId, answer: Option<&str>) -> Result<()> {
        let speaks = self.speech_view(id).ok_or_else(no_game)?.sound.is_some();
        let serial = self.clients.get(&id).and_then(|it| Some(it.place?.serial));
        let mut device = self.speaking.device(id);
        match answer {
            Some("voice") => (device.muted, device.tones) = (false, false),
            Some("tones") => (device.muted, device.tones) = (false, true),
            Some("silent") => device.muted = true,
            Some("elsewhere") => device.offers = false,
            _ => return Err(refused("The sound is Voice, Tones or Silent.")),
        }
        if !speaks && answer != Some("elsewhere") {
            let there = self.clients.iter();
            for (other, _) in there.filter(|(_, it)| it.place.map(|it| it.serial) == serial) {
                self.speaking.devices.entry(*other).or_default().offers = false;
            }
            device.offers = true;
        } else if id == ClientId::WINDOW {
            device.offers &= device.chose_at == serial;
        }
        device.chose_at = serial;
        self.set_device(id, device)
    }

    pub(super) fn toggle_mute(&mut self) -> Result<()> {
        let mut device = self.speaking.device(ClientId::WINDOW);
        device.muted ^= true;
        self.set_device(ClientId::WINDOW, device)
    }

    fn set_device(&mut self, id: ClientId, device: Device) -> Result<()> {
        self.speaking.devices.insert(id, device);
        if id == ClientId::WINDOW {
            let ledger = self.real_ledger()?;
            ledger.save_setting(MUTED, &device.muted)?;
            ledger.save_setting(TONES, &device.tones)?;
        }
        Ok(())
    }

    pub(super) fn restore_sound(&mut self) -> Result<()> {
        let ledger = self.real_ledger()?;
        let device = Device {
            muted: ledger.setting(MUTED)?.unwrap_or(false),
            tones: ledger.setting(TONES)?.unwrap_or(false),
            ..Device::default()
        };
        self.speaking.devices.insert(ClientId::WINDOW, device);
        Ok(())
    }
}
