mod archive;
mod export;
mod hands;
mod stats;

mod counted_once;
mod daily;
