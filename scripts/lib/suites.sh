# The suites that scripts/test runs, and the count of their results.

# Every native command names the same packages, so that cargo gives them all the same dependencies.
NATIVE=(--locked --no-default-features --package bayou-club --package bayou-club-server --package bayou-club-solver)
SLOW_TESTS=(every_seven_card_hand no_habit_beats_experts thousands_of_hints)
QUICK_SITE="$TARGET/test-site"
LOGS="$TARGET/test-logs"
mkdir -p "$LOGS"
passed=0
failed=0
skipped=0

# The recorded hands are not in the repository. Where they are missing, their tests are skipped.
find_recorded_hands() {
  local folder="${BAYOU_CLUB_HANDS:-../shared/hands}"
  if [ -d "$folder" ]; then
    BAYOU_CLUB_HANDS=$(cd "$folder" && pwd)
    export BAYOU_CLUB_HANDS
  else
    [ -z "${BAYOU_CLUB_NEEDS_HANDS:-}" ] || fail "There are no recorded hands in $folder."
    unset BAYOU_CLUB_HANDS
  fi
}

# counted COMMAND...: runs cargo's or Playwright's tests, and adds up what its closing lines say.
counted() {
  local status=0 counts
  "$@" 2>&1 | tee "$LOGS/suite" || status=$?
  read -r -a counts < <(awk '
    { gsub(/\033\[[0-9;]*[A-Za-z]/, "") }
    /^test result: / { passed += $4; failed += $6; skipped += $8 }
    /^ +[0-9]+ passed \(/ { passed += $1 }
    /^ +[0-9]+ (failed|flaky|interrupted)$/ { failed += $1 }
    /^ +[0-9]+ (skipped|did not run)$/ { skipped += $1 }
    END { print passed + 0, failed + 0, skipped + 0 }' "$LOGS/suite")
  # A suite that crashes counts no failure of its own.
  if [ "$status" != 0 ] && [ "${counts[1]}" = 0 ]; then counts[1]=1; fi
  passed=$((passed + counts[0]))
  failed=$((failed + counts[1]))
  skipped=$((skipped + counts[2]))
}

# Between them, the two runs of clippy see every line: the page whole on the host, and split for wasm32.
linters() {
  cargo fmt --all --check
  # The games' folders are declared by a macro, which cargo fmt does not follow.
  rustfmt --check --edition 2024 src/*/*/mod.rs
  # Any small folder will do for the site that goes inside the server.
  BAYOU_CLUB_EMBED=examples/rebranded cargo clippy --locked --all-targets --workspace \
    --features bayou-club-server/https,bayou-club-server/embedded-site -- -D warnings
  cargo clippy --locked --all-targets --target "$WASM_TARGET" --features split -- -D warnings
  npx eslint --max-warnings 0 .
  npx tsc
  npx tsc --project assets/worker
  npx tsc --project listing
  npx tsc --project xtask/first-table
}

# native_tests [NAME...]
native_tests() {
  local flags=("${SLOW_TESTS[@]/#/--skip=}")
  if [ -n "${BAYOU_CLUB_HANDS:-}" ]; then
    flags+=(--include-ignored)
  else
    say "The tests of recorded hands are skipped, since BAYOU_CLUB_HANDS names no folder of them."
  fi
  counted cargo test "${NATIVE[@]}" --tests --no-fail-fast -- "${flags[@]}" "$@"
}

slow_native_tests() {
  counted cargo test "${NATIVE[@]}" --test native -- --ignored "${SLOW_TESTS[@]}"
  counted cargo test "${NATIVE[@]}" --doc
  counted cargo test --locked --package xtask --profile dev
  cargo build "${NATIVE[@]}" --profile test --example arena
  "$TARGET/debug/examples/arena" --short --check
}

# browser_tests SITE [ARGUMENT...]: each site's screenshots go to a folder of its own in test-results/.
browser_tests() {
  local site=$1
  shift
  BAYOU_CLUB_SITE=$site counted npx playwright test --output "test-results/$(basename "$site")" "$@"
}

report_totals() {
  echo "$passed passed, $failed failed, $skipped skipped"
  [ "$failed" = 0 ] || exit 1
  [ "$passed" -gt 0 ] || fail "No test was run."
}
