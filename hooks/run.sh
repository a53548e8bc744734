# Every hook starts here, as `run.sh HOST [FOLDER...]`. The FOLDERs are those of our state that give this event something
# to do. While they are all empty it needs no Node, which would otherwise start for every tool call of every chat.
launcher=${0%/*}/../bin/ouroboros
host=$1
shift
folders=$*

# Whether any repository that encloses this folder has a task, or can't be read. Mirrors scripts/workspace/repo.ts.
may_have_task() {
  dir=$1
  case $dir in /*) ;; *) return 0 ;; esac
  while :; do
    git=$dir/.git
    if [ -f "$git" ]; then
      read -r label link <"$git"
      case $link in /*) git=$link ;; *) git=$dir/$link ;; esac
      [ "$label" = gitdir: ] && [ -d "$git" ] || return 0
    fi
    if [ -f "$git/commondir" ]; then
      read -r link <"$git/commondir"
      case $link in /*) git=$link ;; *) git=$git/$link ;; esac
      [ -d "$git" ] || return 0
    fi
    for folder in $folders; do
      for entry in "$git/ouroboros/$folder"/*; do [ -e "$entry" ] && return 0; done
    done
    [ -n "$dir" ] || return 1
    dir=${dir%/*}
  done
}

# This one only hands over notes, and the host waits for it. A note that it misses is handed over at the next stop.
if [ "$folders" = unread ]; then
  may_have_task "$PWD" || may_have_task "${CLAUDE_PROJECT_DIR:-/}" || {
    cat >/dev/null
    exit 0
  }
  export OUROBOROS_HOOK=notes
fi

if command -v node >/dev/null 2>&1; then
  if [ -z "$folders" ] || [ -n "$OUROBOROS_TASK" ] || may_have_task "$PWD" || may_have_task "${CLAUDE_PROJECT_DIR:-/}"; then
    exec node "$launcher" hook "$host"
  fi
  # We have looked in the right place only if the payload names it too.
  payload=$(cat)
  case $payload in *"\"cwd\":\"$PWD\""* | *"\"cwd\": \"$PWD\""*) exit 0 ;; esac
  printf %s "$payload" | node "$launcher" hook "$host"
  exit
fi

# A hook that can't start lets a stop through without a word, so a missing Node has to be said without it.
payload=
while IFS= read -r line || [ -n "$line" ]; do payload=$payload$line; done
why='ouroboros-loops needs Node 20 or later on PATH and found none, so the gate is off. Install Node, then restart this program.'

has() { case $payload in *"$1"*) return 0 ;; *) return 1 ;; esac; }

if [ "$host" = copilot ]; then
  if has '"UserPromptSubmit"' && has /ouroboros-loops:; then
    printf '{"handled":true,"responseContent":"%s No task was started."}' "$why"
  elif has '"Stop"'; then
    # Its payload doesn't hold the message, so any stop may be a claim.
    printf '{"type":"progress","message":"%s Nothing was verified."}' "$why"
  fi
elif has '"UserPromptExpansion"' && { has '"ouroboros-loops:' || has '"iterating-to-completion"'; }; then
  printf '{"continue":false,"stopReason":"%s No task was started."}' "$why"
elif has '"UserPromptSubmit"' && has '"$ouroboros-loops:'; then
  printf '{"decision":"block","reason":"%s No task was started."}' "$why"
elif has '"Stop"' && { has IMPLEMENTATION_COMPLETE || has ALL_TESTS_PASSING; }; then
  printf '{"systemMessage":"%s That claim was not verified."}' "$why"
fi
