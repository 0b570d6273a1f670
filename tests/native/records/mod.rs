mod accuracy;
mod circuit;
mod counted_once;
mod daily;
mod export;
mod hands;
mod inbox;
mod stats;
