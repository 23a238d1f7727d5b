//! Each test is a few lines of score sheet, and what must follow from them.

mod blessings;
mod cases;
mod ending;
mod manual;
mod notation;
mod properties;
mod readings;
mod repairs;
mod rulings;
mod signs;
mod signs_only;
mod simulator;
mod table;
mod turns;
mod variants;
