/** Today's value, less the fields that were added since the release. */
export function releasedPart(today, released) {
  if (!today || !released || typeof released !== 'object') return today;
  if (Array.isArray(today)) return today.map((item, n) => releasedPart(item, released[n]));
  // A running task's clock goes on.
  const ticks = (key) => key === 'minutes' && released.status === 'active' && today.minutes >= released.minutes;
  // A complete task now points to its report, where the release had only the log.
  const reworded = (key) =>
    key === 'next' && today.next === released.next?.replace(/^ouroboros log /, 'ouroboros report ');
  const part = (key) => (ticks(key) || reworded(key) ? released[key] : releasedPart(today[key], released[key]));
  return Object.fromEntries(Object.keys(released).map((key) => [key, part(key)]));
}
