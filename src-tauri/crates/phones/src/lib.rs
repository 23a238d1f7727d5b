//! Serves the phones.
