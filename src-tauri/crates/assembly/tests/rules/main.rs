//! Each test is a few lines of score sheet, and what must follow from them.

mod cases;
mod properties;
