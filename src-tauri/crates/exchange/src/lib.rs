//! Spreadsheets, score sheets and web pages, in and out.
