mod calls;
mod crowd;
mod floor;
mod queue;
mod room;
mod seats;
mod tables;
mod words;
