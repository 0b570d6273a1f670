# How a script reports its progress and its failures, and cleans up after itself.

STEPS=0
step_number=0
step_name=
background_jobs=

say() { printf '      %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  step_name=
  exit 1
}

# usage STATUS: prints the comment at the top of the script, and exits.
usage() {
  sed -n '2,/^[^#]/s/^# \{0,1\}//p' "scripts/$(basename "$0")" >&$((${1} ? 2 : 1))
  exit "$1"
}

# step WHAT HOW-LONG: starts the next of $STEPS steps. The times given are for two cores.
step() {
  end_step
  step_number=$((step_number + 1))
  step_name=$1
  step_start=$SECONDS
  printf '[%d/%d] %s (%s)\n' "$step_number" "$STEPS" "$1" "$2" >&2
}

end_step() {
  [ -z "$step_name" ] || say "That took $((SECONDS - step_start)) s."
  step_name=
}

# in_background COMMAND...: starts a job whose processes all end when the script does.
in_background() {
  set -m
  "$@" </dev/null &
  set +m
  background_jobs="$background_jobs $!"
}

on_exit() {
  local status=$? job
  for job in $background_jobs; do kill -- "-$job" 2>/dev/null || true; done
  # A status over 128 is an interruption, which needs no explaining.
  if [ -n "$step_name" ] && [ "$status" -gt 0 ] && [ "$status" -le 128 ]; then
    printf 'error: Step %d of %d failed: %s. The cause is above.\n' "$step_number" "$STEPS" "$step_name" >&2
  fi
}
trap on_exit EXIT

is_listening() { (: <>"/dev/tcp/127.0.0.1/$1") 2>/dev/null; }

# need_port NUMBER SETTING: fails at once if the port is no good, so that nobody waits for a build to be told.
need_port() {
  [[ $1 =~ ^[1-9][0-9]{0,4}$ ]] && [ "$1" -le 65535 ] || fail "$2 must be a number from 1 to 65535, and is \"$1\"."
  ! is_listening "$1" || fail "Port $1 is taken. Stop whatever is using it, or choose another with $2."
}
