mod drill;
mod lesson;
mod lookup;
mod practice;
