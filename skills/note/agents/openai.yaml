# Codex ignores disable-model-invocation, and reads this instead.
policy:
  allow_implicit_invocation: false
