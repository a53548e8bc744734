# Every hook starts here, as `run.sh HOST`. A hook that can't start lets a stop through without a word, so a missing
# Node has to be said by something that doesn't need it. Only the shell's own commands are used.
if command -v node >/dev/null 2>&1; then exec node "${0%/*}/../bin/ouroboros" hook "$1"; fi

payload=
while IFS= read -r line || [ -n "$line" ]; do payload=$payload$line; done
why='ouroboros-loops needs Node 20 or later on PATH and found none, so the gate is off. Install Node, then restart this program.'

has() { case $payload in *"$1"*) return 0 ;; *) return 1 ;; esac; }

if has '"UserPromptExpansion"' && { has '"ouroboros-loops:' || has '"iterating-to-completion"'; }; then
  printf '{"continue":false,"stopReason":"%s No task was started."}' "$why"
elif has '"UserPromptSubmit"' && has '"$ouroboros-loops:'; then
  printf '{"decision":"block","reason":"%s No task was started."}' "$why"
elif has '"Stop"' && { has IMPLEMENTATION_COMPLETE || has ALL_TESTS_PASSING; }; then
  printf '{"systemMessage":"%s That claim was not verified."}' "$why"
fi
