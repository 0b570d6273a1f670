mod archive;
mod circuit;
mod counted_once;
mod daily;
mod export;
mod hands;
mod par;
mod stats;
