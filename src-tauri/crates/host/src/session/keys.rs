//! What a key can ask of a session.

use crate::desk::Desk;
use crate::hosted::Hosted;
use crate::prompt::ChoiceRole;
use crate::view::KeyGroup;

pub(super) enum Gesture<R: Hosted> {
    Desk(<R::Desk as Desk<R>>::Gesture),
    Menu(MenuKey),
    Browse(BrowseKey),
    Draft(DraftKey),
    /// A call, which waits for the gesture lock. With no seat, the referee has heard it shouted.
    Call(Option<usize>, <R::Desk as Desk<R>>::Call),
    /// Takes back this seat's call while it waits.
    Withdraw(usize),
    Side(usize, SideKey),
    TakeOver,
    Undo,
    Redo,
    /// A letter for the text field, keyed before the field had the focus.
    Type(char),
    Pause,
    StepBack,
    Cancel,
    Rematch,
    SaveSheet,
    Leave,
}

impl<R: Hosted> Gesture<R> {
    /// A desk gives its own choices their roles.
    pub fn role(&self) -> Option<ChoiceRole> {
        use DraftKey::{Change, ChangeMisfit, Insert, InsertBeforeMisfit, Strike, StrikeMisfit};
        Some(match self {
            Self::Undo => ChoiceRole::Undo,
            Self::StepBack | Self::Draft(DraftKey::TakeBack) => ChoiceRole::Back,
            Self::Redo => ChoiceRole::Redo,
            Self::Cancel | Self::TakeOver | Self::Withdraw(_) => ChoiceRole::Cancel,
            Self::Pause => ChoiceRole::Pause,
            Self::Type(_) => ChoiceRole::Type,
            Self::Menu(MenuKey::Open) => ChoiceRole::Mend,
            Self::Menu(MenuKey::ChangeSetup) => ChoiceRole::ChangeSetup,
            Self::Menu(MenuKey::AskToLiftVeil | MenuKey::LiftVeil) => ChoiceRole::LiftVeil,
            Self::Menu(MenuKey::Adjourn | MenuKey::Abandon) | Self::Rematch | Self::Leave => {
                ChoiceRole::Leave
            }
            Self::Browse(BrowseKey::Open) => ChoiceRole::LookBack,
            Self::Draft(
                Change(_) | Insert(_) | Strike(_) | ChangeMisfit | InsertBeforeMisfit
                | StrikeMisfit,
            ) => ChoiceRole::Correct,
            Self::Draft(DraftKey::Save) => ChoiceRole::SaveCorrection,
            _ => return None,
        })
    }

    /// Whether stepping back would take it back.
    pub fn can_step_back(&self) -> bool {
        !matches!(
            self,
            Self::StepBack | Self::Pause | Self::Call(..) | Self::Withdraw(_) | Self::Side(..)
        )
    }
}

/// A seat's part in the questions that it is asked off the clock.
pub(super) enum SideKey {
    MendDie,
    Answer(String),
    Again,
    Skip,
}

pub(super) enum MenuKey {
    Open,
    ChangeSetup,
    AskToLiftVeil,
    LiftVeil,
    Adjourn,
    Abandon,
    TakeUp,
}

pub(super) enum BrowseKey {
    /// At the last entry, or at the one whose number came with the click.
    Open,
    To(usize),
}

pub(super) enum DraftKey {
    Change(usize),
    Insert(usize),
    Strike(usize),
    /// Gives the entry at this index to this seat.
    Reassign(usize, usize),
    /// Takes up the stored entries that today's rules refuse.
    Mend,
    /// Takes back the last gesture of a finished game, or one more.
    TakeBack,
    ChangeMisfit,
    InsertBeforeMisfit,
    StrikeMisfit,
    StrikeTheRest,
    KeepTurns,
    Save,
}

pub(super) fn key_group() -> KeyGroup {
    KeyGroup::new(
        "At any time",
        &[
            ("z y", "Undo, redo"),
            ("g", "Pause the glass, or let it run"),
            ("m", "Mend: corrections, repairs, adjourning"),
            ("backspace", "Back one key"),
            ("escape", "Cancel what is half entered"),
        ],
    )
}
