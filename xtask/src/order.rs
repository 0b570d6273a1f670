//! Puts a module's functions in the order that compresses best. Gzip finds repeats only in the last 32 kB,
//! and most functions have near copies, which Leptos's generics leave all over the module.

use std::collections::{HashMap, VecDeque};
use std::fs;
use std::path::Path;

use anyhow::Result;
use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload, TypeRef};

use crate::tools;

/// Functions are compared by their runs of this many bytes.
const RUN: usize = 6;
/// A run that more functions than this have tells nothing about which are alike.
const COMMON: usize = 400;
/// How many bytes of the latest functions the next one is compared with.
const WINDOW: usize = 12_000;

/// Reorders the module in place. It must have no names.
pub fn by_likeness(module: &Path) -> Result<()> {
    let mut wasm = fs::read(module)?;
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(&wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut places: Vec<(usize, usize)> = chain(&bodies).into_iter().zip(0..).collect();
    places.sort_unstable();
    // wasm-opt renumbers the calls. It sorts by name, so each function is named for its place.
    let (mut names, mut section) = (NameMap::new(), NameSection::new());
    (imported..).zip(places).for_each(|(index, (_, place))| names.append(index, &format!("{place:06}")));
    section.functions(&names);
    section.append_to(&mut wasm);
    fs::write(module, wasm)?;
    tools::sort_functions_by_name(module)
}

/// The functions' numbers. Each is the one that has the most in common with those just before it.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let holders = holders.entry(run).or_default();
            if holders.last() != Some(&function) {
                holders.push(function);
            }
        }
    }
    let holders: Vec<Vec<usize>> =
        holders.into_values().filter(|all| (2..=COMMON).contains(&all.len())).collect();
    let mut runs = vec![Vec::new(); bodies.len()];
    for (run, holders) in holders.iter().enumerate() {
        holders.iter().for_each(|&function| runs[function].push(run));
    }

    // How many of the window's functions have each run, and how many of each function's runs are there.
    let (mut in_window, mut shared) = (vec![0; holders.len()], vec![0; bodies.len()]);
    let mut count = |function: usize, change: i64, shared: &mut [i64]| {
        for &run in &runs[function] {
            let was_there = in_window[run] > 0;
            in_window[run] += change;
            if was_there != (in_window[run] > 0) {
                holders[run].iter().for_each(|&holder| shared[holder] += change);
            }
        }
    };
    let (mut left, mut order): (Vec<usize>, Vec<usize>) = ((0..bodies.len()).collect(), Vec::new());
    let (mut window, mut bytes) = (VecDeque::new(), 0);
    // The constant keeps a tiny function from winning by one run.
    let likeness =
        |function: usize, shared: &[i64]| (shared[function] << 16) / (bodies[function].len() as i64 + 30);
    while let Some(place) = (0..left.len()).max_by_key(|&place| likeness(left[place], &shared)) {
        let next = left.remove(place);
        order.push(next);
        count(next, 1, &mut shared);
        window.push_back(next);
        bytes += bodies[next].len();
        while let Some(oldest) = window.pop_front_if(|oldest| bytes > WINDOW && *oldest != next) {
            count(oldest, -1, &mut shared);
            bytes -= bodies[oldest].len();
        }
    }
    order
}

#[cfg(test)]
mod tests {
    #[test]
    fn near_copies_end_up_side_by_side_and_no_function_is_lost() {
        let bodies: [&[u8]; 5] = [b"abcdefghij1", b"0123456789x", b"", b"abcdefghij2", b"0123456789y"];
        assert_eq!(super::chain(&bodies), [4, 1, 3, 0, 2]);
    }
}
