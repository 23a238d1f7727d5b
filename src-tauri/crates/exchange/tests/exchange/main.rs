mod layouts;
mod refusals;
mod saved_files;
mod support;
