mod exports;
mod imports;
mod layouts;
mod refusals;
mod saved_files;
mod soundness;
mod support;
