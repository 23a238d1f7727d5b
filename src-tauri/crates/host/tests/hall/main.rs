mod calls;
mod crowd;
mod queue;
mod room;
mod seats;
mod tables;
