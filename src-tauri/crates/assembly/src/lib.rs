//! The rules of Astral Assembly.
