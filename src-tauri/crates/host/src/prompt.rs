//! The one prompt: a sentence, and the keys that answer it.

use serde::Serialize;
use ts_rs::TS;

use crate::who::{Actor, Who};

/// Where a choice is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum Prominence {
    /// The usual answer.
    First,
    Plain,
    /// Rarely needed.
    Aside,
    /// In the bar at the top.
    Tool,
    /// No button of the prompt's: a second key for another choice, a choice that the board draws,
    /// or one that the rules will refuse, so that its key can say why.
    Unshown,
}

/// What a choice does, for a page or a test that treats it apart. Its key and its words may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum ChoiceRole {
    /// Moves play on: ends the turn, or turns the glass.
    Pass,
    /// A seat's “My turn”, which ends the turns that nobody ended.
    MyTurn,
    /// The referee's way to do the same, for the choice's `seat`.
    GiveTurn,
    /// A seat's “Astral Sign!”
    Sign,
    /// Begins a Parley, or plays on from one.
    Parley,
    Claim,
    Recast,
    ShiftOwn,
    /// For a seat, the Shift of a rival's die.
    Shift,
    Stir,
    Sabotage,
    /// Says that the Pool is down to the End Limit, once that is possible.
    EndLimit,
    /// Answers the prompt's `side_question`.
    SideAnswer,
    /// A tap on a die of a Row, whose answer is `SEAT,DIE`, both from 0.
    MendDie,
    /// Enters the text of the field, or the number that was keyed.
    Submit,
    /// A letter for the text field.
    Type,
    Undo,
    /// Takes back a key, or a step of a correction.
    Back,
    Redo,
    Cancel,
    Pause,
    Mend,
    ChangeSetup,
    LiftVeil,
    LookBack,
    /// Changes or strikes an entry, or inserts one.
    Correct,
    SaveCorrection,
    /// Sets a score to what lies on the table.
    SetScore,
    /// Records less of the game from here on.
    TrackLess,
    EndNow,
    /// Begins the final count.
    Count,
    /// Takes a score as the record has it.
    AcceptRecord,
    /// Lets stand what the rules would refuse.
    Overrule,
    /// Ends this game's time at the table.
    Leave,
    Display,
    Mute,
    Lock,
    Keys,
}

/// A picture on a button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "art", content = "of", rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum Art {
    /// A face in sheet spelling, or the part of one that is chosen, such as `Wavy` or `3`.
    Face(String),
    /// Four faces that make a Sign under the present Stand.
    Sign(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct ChoiceView {
    pub key: String,
    pub label: String,
    /// What it acts on, such as the step that an undo takes back.
    pub detail: Option<String>,
    pub role: Option<ChoiceRole>,
    pub prominence: Prominence,
    pub art: Option<Art>,
    /// The seat that it is drawn on, from 0.
    pub seat: Option<usize>,
    #[serde(skip)]
    pub who: Who,
    /// Set on a choice that means the same for as long as this does, whatever else is entered
    /// meanwhile. A tap on it is then not stale.
    #[serde(skip)]
    pub meaning_id: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct PromptView {
    /// One short line, which comes first.
    pub sentence: String,
    /// What the last gesture has left to do with the real dice, such as a payment.
    pub to_do: Option<String>,
    /// Whether `to_do` has just told all that the board lists as pending.
    pub tells_pending: bool,
    /// What leads up to the sentence, such as why the glass is at rest. It is drawn beneath.
    pub lead: Option<String>,
    /// What a seat is asked off the clock, while play goes on.
    pub side_question: Option<String>,
    /// The label of a text field whose text goes with the [`ChoiceRole::Submit`] choice.
    pub field: Option<String>,
    /// What was keyed for the field before it had the focus.
    pub typed: String,
    pub choices: Vec<ChoiceView>,
}

/// A prompt whose choices each carry what they do. Keys and clicks both go through it.
pub struct Prompt<Gesture> {
    pub view: PromptView,
    gestures: Vec<Gesture>,
}

impl<Gesture> Prompt<Gesture> {
    pub fn new(sentence: impl Into<String>) -> Self {
        Self {
            view: PromptView {
                sentence: sentence.into(),
                ..PromptView::default()
            },
            gestures: Vec::new(),
        }
    }

    /// Puts `words` before whatever already leads up to the sentence.
    pub fn lead_with(&mut self, words: impl Into<String>) {
        self.view.lead_with(words.into());
    }

    /// Puts `words` before whatever else is left to do with the real dice.
    pub fn first_do(&mut self, words: impl Into<String>) {
        prepend(&mut self.view.to_do, words.into());
    }

    pub fn add(
        &mut self,
        prominence: Prominence,
        key: impl ToString,
        label: impl ToString,
        gesture: Gesture,
    ) -> &mut ChoiceView {
        self.gestures.push(gesture);
        self.view.choices.push_mut(ChoiceView {
            key: key.to_string(),
            label: label.to_string(),
            prominence,
            detail: None,
            role: None,
            art: None,
            seat: None,
            who: Who::REFEREE,
            meaning_id: None,
        })
    }

    pub fn offer(
        &mut self,
        key: impl ToString,
        label: impl ToString,
        gesture: Gesture,
    ) -> &mut ChoiceView {
        self.add(Prominence::Plain, key, label, gesture)
    }

    /// Lets `who` take every choice so far, beside those who may already.
    pub fn open_to(&mut self, who: Who) {
        for choice in &mut self.view.choices {
            choice.also_for(who);
        }
    }

    /// Gives each choice the role that its gesture has, if it has one.
    pub fn assign_roles(&mut self, role_of: impl Fn(&Gesture) -> Option<ChoiceRole>) {
        for (choice, gesture) in self.view.choices.iter_mut().zip(&self.gestures) {
            choice.role = role_of(gesture).or(choice.role);
        }
    }

    /// Adds the choices of `other`.
    pub fn extend(&mut self, other: Self) {
        self.view.choices.extend(other.view.choices);
        self.gestures.extend(other.gestures);
    }

    pub fn map<Other>(self, wrap: impl FnMut(Gesture) -> Other) -> Prompt<Other> {
        Prompt {
            view: self.view,
            gestures: self.gestures.into_iter().map(wrap).collect(),
        }
    }

    /// The same prompt, with each choice standing for its own key.
    pub fn by_key(self) -> Prompt<String> {
        Prompt {
            gestures: self.view.choices.iter().map(|it| it.key.clone()).collect(),
            view: self.view,
        }
    }

    pub fn gesture_for(mut self, key: &str) -> Option<Gesture> {
        let found = self.view.choices.iter().position(|it| it.key == key)?;
        Some(self.gestures.swap_remove(found))
    }
}

fn prepend(text: &mut Option<String>, words: String) {
    if !words.is_empty() {
        *text = Some(match text.take() {
            Some(rest) => format!("{words} {rest}"),
            None => words,
        });
    }
}

impl PromptView {
    pub(crate) fn lead_with(&mut self, words: String) {
        prepend(&mut self.lead, words);
    }

    pub(crate) fn only_for(mut self, actor: Actor) -> Self {
        self.choices.retain(|choice| choice.who.admits(actor));
        self
    }
}

impl ChoiceView {
    pub(crate) fn with_role(&mut self, role: ChoiceRole) -> &mut Self {
        self.role = Some(role);
        self
    }

    pub(crate) fn also_for(&mut self, who: Who) -> &mut Self {
        self.who = self.who | who;
        self
    }

    pub(crate) fn just_for(&mut self, who: Who) -> &mut Self {
        self.who = who;
        self
    }

    pub(crate) fn show_face(&mut self, face: impl ToString) {
        self.art = Some(Art::Face(face.to_string()));
    }
}
