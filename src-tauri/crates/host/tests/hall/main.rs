mod calls;
mod crowd;
mod gesture_lock;
mod half_made;
#[path = "../../../club/tests/club/known_tables.rs"]
mod known_tables;
mod mishaps;
mod night;
mod night_walk;
mod out_of_order;
mod queue;
mod results;
mod room;
mod seats;
mod speech;
mod tables;
mod veil;
mod words;
