//! A game in progress: keys in, views out.
