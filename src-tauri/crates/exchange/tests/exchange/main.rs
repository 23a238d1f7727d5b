mod exports;
mod imports;
mod layouts;
mod old_ledgers;
mod refusals;
mod saved_files;
mod soundness;
mod support;
