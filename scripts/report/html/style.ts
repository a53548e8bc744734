import { html } from './markup.ts';

export const STYLE = html`
:root {
  color-scheme: light dark;
  --page: #f6f5f1; --card: #fff; --well: #f6f5f1; --line: #e3e1da; --ink: #1d1f22; --soft: #5d6168; --idle: #a9abae;
  --good: #17713f; --good-wash: #e5f4ea; --bad: #b3301f; --bad-wash: #fcebe7; --note: #8a5a00; --mark: #f0ad26;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #121416; --card: #1b1e21; --well: #131517; --line: #2e3237; --ink: #e9e8e4; --soft: #a0a5ac; --idle: #5b6067;
    --good: #62c78c; --good-wash: #152d20; --bad: #f5897a; --bad-wash: #381d1a; --note: #e9b858;
  }
}
* { box-sizing: border-box; margin: 0; min-width: 0; }
body {
  max-width: 60rem; margin: auto; padding: clamp(1.75rem, 6vw, 4rem) clamp(.875rem, 4vw, 2rem);
  background: var(--page); color: var(--ink); overflow-wrap: anywhere; -webkit-text-size-adjust: 100%;
  font: 1rem/1.5 system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif;
}
ul, ol { padding: 0; list-style: none; }
code, pre { font: .8125rem/1.55 var(--mono); }
pre { white-space: pre-wrap; tab-size: 4; }
ins, del { text-decoration: none; }
ins { color: var(--good); }
del { color: var(--bad); }
:focus-visible { outline: 2px solid var(--ink); outline-offset: -2px; border-radius: .5rem; }
.good { --tone: var(--good); --sign: "✓"; }
.bad { --tone: var(--bad); --sign: "!"; }
.note { --tone: var(--note); --sign: "i"; }
.plain { --tone: var(--soft); }

.eyebrow { display: flex; flex-wrap: wrap; gap: .75rem; align-items: center; color: var(--soft); font-size: .875rem; }
.eyebrow b { padding: .1rem .7rem; border: 1px solid; border-radius: 1rem; color: var(--tone); font-weight: 600; }
h1 { margin: .9rem 0 .5rem; font-size: clamp(1.5rem, 5vw, 2.25rem); line-height: 1.2; letter-spacing: -.02em; }
.headline { font-size: clamp(1.0625rem, 3vw, 1.25rem); white-space: pre-line; }
.strip { display: flex; gap: min(4px, .15vw); margin-top: 1.25rem; }
.strip i { flex: 1; height: .5rem; border-radius: 2px; background: var(--tone); }
.strip .plain { background: var(--idle); }
nav { display: flex; flex-wrap: wrap; gap: 0 1.25rem; margin-top: 1rem; font-size: .875rem; }
nav a { padding: .25rem 0; color: var(--soft); text-decoration-color: var(--idle); text-underline-offset: .25em; }
nav a:hover { color: var(--ink); }
section { margin-top: 2.25rem; scroll-margin-top: 1rem; }
h2 { margin-bottom: .6rem; font-size: 1.0625rem; }
footer { margin-top: 2.5rem; }
.card { overflow: hidden; border: 1px solid var(--line); border-radius: .625rem; background: var(--card); }
.card > * + *, .entry + .entry { border-top: 1px solid var(--line); }
.aside, .meta { color: var(--soft); font-size: .875rem; }
.id { margin-right: .25em; font-weight: 600; }

.entry { display: grid; grid-template-columns: 1.25rem 1fr; gap: .35rem .75rem; padding: .8rem 1rem; }
.entry > * { grid-column: 2; white-space: pre-wrap; }
.entry > .sign { grid-column: 1; height: 1.25rem; margin-top: .125rem; text-align: center; font: 700 .75rem/1.25rem system-ui, sans-serif; }
.sign::before { content: "•"; color: var(--soft); }
.sign[role] { border-radius: 50%; background: var(--tone); }
.sign[role]::before { content: var(--sign); color: var(--card); }
.facts { color: var(--soft); font-size: .875rem; white-space: normal; }
.facts span { display: inline-block; margin-right: .6em; }
.facts span:first-child { margin-left: .6em; }
.command span { display: inline-block; }
.detail { padding-left: .75rem; border-left: 2px solid var(--line); color: var(--soft); font-size: .9375rem; }
.entry .entry { padding: .3rem 0; border: 0; font-size: .9375rem; }
:is(h1, .entry p, summary) code { padding: .1em .3em; border-radius: .25rem; background: var(--line); font-size: .85em; }
.command { justify-self: start; margin-top: .15rem; padding: .5rem .75rem; user-select: all; -webkit-user-select: all; }
.command, .output, .file { border: 1px solid var(--line); border-radius: .375rem; background: var(--well); }

.row { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: .1rem 1rem; padding: .7rem 1rem; }
.row .meta { display: flex; flex-wrap: wrap; gap: 0 .9rem; }
summary { position: relative; cursor: pointer; list-style: none; }
summary.row, .lane { padding: .7rem 1rem .7rem 2.25rem; }
summary::-webkit-details-marker { display: none; }
summary:hover { background: var(--well); }
summary::before {
  content: ""; position: absolute; top: 1.25rem; left: 1rem; width: .4rem; height: .4rem;
  border: solid var(--soft); border-width: 0 1.5px 1.5px 0; rotate: -45deg;
}
[open] > summary::before { rotate: 45deg; }
.inside { display: grid; gap: .75rem; padding: .25rem 1rem 1rem; }

.lane { display: grid; grid-template-columns: 15rem 1fr 9rem; gap: .25rem 1rem; align-items: center; }
.lane .meta { text-align: right; }
.lane b { color: var(--tone); font-weight: 600; }
.lane svg { width: 100%; height: 16px; overflow: visible; }
.lane line { stroke: var(--line); }
.lane rect { fill: var(--tone); }
.axis + details:not(:only-of-type) rect { fill: var(--idle); }
.lane circle { fill: var(--mark); stroke: var(--card); stroke-width: 2; }
.axis { padding-block: .5rem; color: var(--soft); font-size: .75rem; }
.axis div { grid-column: 2; display: flex; justify-content: space-between; }
.legend::before { content: "● " / ""; color: var(--mark); }
.events { margin-left: 1.25rem; font-size: .875rem; }
.events li { display: flex; gap: .9rem; padding: .2rem 0; white-space: pre-line; }
.events time { flex: none; color: var(--tone); font-variant-numeric: tabular-nums; }

.output { padding: .75rem; }
.file { overflow: hidden; background: var(--card); }
.file h3 { display: flex; justify-content: space-between; gap: 1rem; background: var(--well); font: 600 .8125rem/1.5 var(--mono); }
.file h3, .file p { padding: .45rem .75rem; }
.tally { flex: none; font-weight: 400; }
.diff span { display: block; padding: 0 .75rem; text-indent: 1ch hanging each-line; }
.diff .added { background: var(--good-wash); }
.diff .removed { background: var(--bad-wash); }
.diff .hunk { padding-block: .2rem; color: var(--soft); }

@media (max-width: 44rem) {
  .lane { grid-template-columns: 1fr auto; align-items: baseline; }
  .lane svg { grid-area: 2 / 1 / 3 / 3; }
  .axis div { grid-column: 1 / 3; }
  summary.row { flex-direction: column; }
  .events { margin-left: 0; }
  .facts { display: block; }
  .facts span:first-child { margin-left: 0; }
}
`;
