mod duplicates;
mod merges;
mod old_ledgers;
mod previews;
mod restores;
mod round_trips;
mod site;
mod soundness;

#[path = "../../../import/tests/import/support.rs"]
mod support;
