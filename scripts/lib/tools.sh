# Finds or installs the tools that the scripts need. Source it; it moves to the project's root.
# Written for bash 3.2, which macOS ships.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source scripts/lib/steps.sh

TOOLS="${BAYOU_CLUB_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/bayou-club}"
TARGET="${CARGO_TARGET_DIR:-$PWD/target}"
WASM_TARGET=wasm32-unknown-unknown
# Trunk 0.22 needs a newer rustc than this one.
RUST_VERSION=1.96.0
OLDEST_RUST=$(awk -F'"' '/^rust-version/ { print $2 }' xtask/Cargo.toml)
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
ESBUILD_VERSION=0.28.0
# Older versions exit with success, and write a page that cannot start. Debian 12 has 108.
OLDEST_BINARYEN=116
OLDEST_CHROMIUM=111
# Hundreds of "Compiling" lines would bury the steps. Warnings and errors still show.
export CARGO_TERM_QUIET="${CARGO_TERM_QUIET:-true}"
# Trunk refuses the conventional NO_COLOR=1.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi

have() { command -v "$1" >/dev/null 2>&1; }

# conda_tools FOLDER PACKAGE...: puts a conda-forge environment on PATH, creating it once.
conda_tools() {
  local folder="$TOOLS/$1"
  shift
  if [ ! -e "$folder/.complete" ]; then
    have micromamba || return 1
    say "Installing $* into $folder"
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" || return 1
    touch "$folder/.complete"
  fi
  export PATH="$folder/bin:$PATH"
}

# at_least VERSION COMMAND: whether the first number that COMMAND --version prints is that version or later.
at_least() {
  "$2" --version 2>/dev/null | awk -v want="$1" '
    !seen && match($0, /[0-9]+(\.[0-9]+)*/) {
      seen = split(substr($0, RSTART, RLENGTH), has, ".")
      split(want, wanted, ".")
      ok = (has[1] * 1000 + has[2]) * 1000 + has[3] >= (wanted[1] * 1000 + wanted[2]) * 1000 + wanted[3]
    }
    END { exit !ok }'
}

has_wasm_target() {
  at_least "$OLDEST_RUST" rustc && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]
}

need_rust() {
  has_wasm_target && return
  conda_tools "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" && return
  at_least "$OLDEST_RUST" rustc && have rustup && rustup target add "$WASM_TARGET" && return
  fail "Rust $OLDEST_RUST or later with the $WASM_TARGET target is needed. Install or update rustup, or install micromamba, then run this again."
}

need_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  have rustup && rustup component add rustfmt clippy && return
  fail "rustfmt and clippy are needed. Install them for your Rust toolchain, then run this again."
}

need_trunk() {
  export PATH="$TOOLS/trunk-cargo-$TRUNK_VERSION/bin:$PATH"
  at_least "$TRUNK_VERSION" trunk && return
  conda_tools "trunk-$TRUNK_VERSION" "trunk=$TRUNK_VERSION" && return
  say "Building Trunk $TRUNK_VERSION (once; about 4 minutes)"
  # Unoptimised, it compiles far sooner, and does our small jobs just as well.
  local install=(cargo install --debug --root "$TOOLS/trunk-cargo-$TRUNK_VERSION" --version "$TRUNK_VERSION" trunk)
  # Trunk's lock file pins a C library that the newest compilers reject, so the second try goes without it.
  "${install[@]}" --locked || "${install[@]}" ||
    fail "Trunk would not compile. Put a prebuilt Trunk $TRUNK_VERSION or later on PATH (from its releases, Homebrew or cargo binstall), or install micromamba, then run this again."
}

need_wasm_opt() {
  export PATH="$TOOLS/wasm-opt-cargo/bin:$PATH"
  at_least "$OLDEST_BINARYEN" wasm-opt && return
  conda_tools "binaryen-$BINARYEN_VERSION" "binaryen=$BINARYEN_VERSION" && return
  say "Building wasm-opt (once; about 10 minutes, with a C++ compiler)"
  cargo install --locked --root "$TOOLS/wasm-opt-cargo" --version "^0.$OLDEST_BINARYEN" wasm-opt ||
    fail "wasm-opt would not compile. Put binaryen $OLDEST_BINARYEN or later on PATH, or install micromamba, then run this again."
}

# It bundles the release's style sheets, and minifies those and the scripts.
need_esbuild() {
  export PATH="$TOOLS/esbuild-npm/node_modules/.bin:$PATH"
  at_least 0.21 esbuild && return
  conda_tools "esbuild-$ESBUILD_VERSION" "esbuild=$ESBUILD_VERSION" && return
  have npm && npm install --prefix "$TOOLS/esbuild-npm" --no-audit --no-fund --loglevel error "esbuild@$ESBUILD_VERSION" >/dev/null ||
    fail "esbuild 0.21 or later is needed for a release. Put it on PATH, or install micromamba or Node.js, then run this again."
}

# The command must be the same version as the crate. If none is, ours in xtask/bindgen is compiled in the
# background, on whatever the page's own build leaves idle. Call wait_for_wasm_bindgen before it is needed.
start_wasm_bindgen() {
  local version folder
  version=$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)
  folder="$TOOLS/wasm-bindgen-$version-$(cksum <xtask/bindgen/src/main.rs | awk '{ print $1 }')"
  export PATH="$folder/bin:$PATH"
  [ "$(wasm-bindgen --version 2>/dev/null | awk '{ print $2 }')" = "$version" ] && return
  in_background nice cargo install --locked --offline --debug --force --path xtask/bindgen \
    --root "$folder" --target-dir "$TARGET/bindgen"
  wasm_bindgen_job=$!
}

wait_for_wasm_bindgen() {
  [ -z "${wasm_bindgen_job:-}" ] || wait "$wasm_bindgen_job" || fail "wasm-bindgen would not compile. The cause is above."
  wasm_bindgen_job=
  # The shell may remember one of another version.
  hash -r
}

# What any build of the page needs. A release needs wasm-opt too.
need_build_tools() {
  need_rust
  need_trunk
  cargo fetch --locked || fail "The crates could not be downloaded. Check your connection, then run this again."
  start_wasm_bindgen
  # Trunk is to use the tools on PATH, and download none.
  export TRUNK_OFFLINE=true
}

need_node() {
  if ! { have npm && at_least 20 node; }; then
    conda_tools node-22 nodejs=22 || fail "Node.js 20 or later is needed for a release and for the tests. Install it, then run this again."
  fi
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the npm packages"
    npm ci --include=dev --no-audit --no-fund --loglevel error >/dev/null
  fi
}

find_chromium() {
  local name
  # The headless shell comes first, since it opens a page in far less time.
  for name in "${CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if [ -n "$name" ] && at_least "$OLDEST_CHROMIUM" "$name"; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  return 1
}

# Sets CHROMIUM, or leaves it unset when Playwright has a browser of its own.
need_chromium() {
  find_chromium && return
  unset CHROMIUM
  say "Installing Chromium"
  if [ "$(id -u)" = 0 ] && have apt-get; then
    local install=(env DEBIAN_FRONTEND=noninteractive apt-get install --yes -qq --no-install-recommends fonts-liberation unzip)
    { apt-get update -qq && { "${install[@]}" chromium-headless-shell || "${install[@]}" chromium; }; } >/dev/null && find_chromium && return
  fi
  npx playwright install chromium || fail "Chromium is needed for the tests. Install it, or set CHROMIUM to its path."
}
