//! The words and lines that every score sheet is made of.
