//! The real server and the real Hall, over loopback, on a clock that only the tests move.

mod addresses;
mod door;
mod files;
mod joining;
mod network;
mod night;
mod phone;
mod playing;
mod room;
mod taken;
