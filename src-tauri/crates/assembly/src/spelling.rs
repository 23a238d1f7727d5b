//! How the small value types read and print themselves, as a sheet spells them.

use astral_notation::Word;

/// A word that is not what its place calls for.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{word} is not {expected}.")]
pub struct Misspelt {
    word: Word,
    expected: &'static str,
}

impl Misspelt {
    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        let word = Word {
            text: text.to_owned(),
            quoted: false,
        };
        Self { word, expected }
    }
}

/// Lets serde carry a type as its sheet spelling.
macro_rules! serde_as_spelt {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

/// Declares an enum whose every value is one word of a sheet.
macro_rules! words {
    (
        $(#[$doc:meta])*
        $type:ident, $expected:literal { $($(#[$value_doc:meta])* $value:ident = $word:literal,)+ }
    ) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum $type {
            $($(#[$value_doc])* $value,)+
        }

        impl $type {
            pub const ALL: [Self; [$($word),+].len()] = [$(Self::$value),+];

            /// The word as a sheet spells it.
            pub const fn word(self) -> &'static str {
                match self {
                    $(Self::$value => $word,)+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.word())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::Misspelt;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Self::ALL
                    .into_iter()
                    .find(|value| value.word().eq_ignore_ascii_case(text))
                    .ok_or_else(|| $crate::Misspelt::new(text, $expected))
            }
        }

        $crate::spelling::serde_as_spelt!($type);
    };
}

pub(crate) use {serde_as_spelt, words};
