# The two builds of the page. Source it; it brings tools.sh along.

source "$(dirname "${BASH_SOURCE[0]}")/tools.sh"

# Trunk would run this same command, but wasm-bindgen may not be there yet for it to find.
compile_page() {
  cargo build --locked --target "$WASM_TARGET" --bin bayou-club "$@"
  wait_for_wasm_bindgen
}

# The linker keeps one core busy for minutes, so the xtask is compiled meanwhile.
compile_release() {
  in_background nice cargo build --locked --package xtask
  local xtask_job=$!
  compile_page --release --features split
  wait "$xtask_job"
}

# Three steps, which end with dist/ and release/.
release_steps() {
  # A panic names its source file, and a published page should not name its builder's home folder.
  # Cargo would split this flag at a space.
  local crates="${CARGO_HOME:-$HOME/.cargo}/registry/src"
  [[ $crates == *" "* ]] || export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=$crates="
  step "Finding the tools" "about 20 s the first time"
  need_build_tools
  need_wasm_opt
  need_esbuild
  need_node
  step "Compiling the release" "about 4 minutes the first time, and 2 after an edit"
  compile_release
  step "Packing the site, the zip and the single file" "about 3 minutes"
  cargo xtask build
}

# One step, which ends with release/bayou-club-server. The site must have been built.
server_step() {
  step "Compiling the server, with the site inside it" "about 5 minutes the first time"
  cargo build --locked --profile server -p bayou-club-server --features https,embedded-site
  cp "$TARGET/server/bayou-club-server" release/
}
