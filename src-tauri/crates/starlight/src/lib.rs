//! The rules of Astraios: Starlight.
