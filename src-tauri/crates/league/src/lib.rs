//! Results in; standings, ratings and seatings out.
