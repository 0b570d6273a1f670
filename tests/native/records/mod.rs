mod archive;
mod export;
mod hands;
mod stats;
