import { statSync } from 'node:fs';
import type { Tag } from 'sax';
import { MB, readText } from '../workspace/files.ts';
import { Problem } from '../workspace/problem.ts';
import { xmlParser } from '../workspace/xml.ts';

interface Coverage {
  covered: number;
  total: number;
}

/** Whether each line ran, by line number. */
type Lines = Map<number, boolean>;

const MAX_MB = 64;
const RERUN = 'Run the tests with coverage on, so that they write an lcov or Cobertura report there.';

class Unreadable extends Error {}

export async function lineCoverage(path: string): Promise<Coverage> {
  try {
    const coverage = await parse(read(path));
    if (coverage.total === 0) throw new Unreadable('has no lines');
    if (!(coverage.covered <= coverage.total)) throw new Unreadable('has counts that make no sense');
    return coverage;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new Problem(`The coverage report ${path} ${error.message}. ${RERUN}`);
  }
}

function read(path: string): string {
  let text: string | undefined;
  try {
    text = readText(path, MAX_MB * MB);
  } catch (error) {
    if (!(error instanceof Problem) || !statSync(path).isFile()) throw error;
    throw new Problem(`The coverage report ${path} is over ${MAX_MB} MB. Leave generated and vendored code out of it.`);
  }
  if (text === undefined) throw new Unreadable('is missing');
  return text.trim();
}

function parse(text: string): Coverage | Promise<Coverage> {
  if (text === '') throw new Unreadable('is empty');
  if (text.startsWith('<')) return cobertura(text);
  if (/^(?:TN|SF):/m.test(text)) return lcov(text);
  throw new Unreadable('is neither lcov nor Cobertura');
}

function lcov(text: string): Coverage {
  if (!text.endsWith('end_of_record')) throw new Unreadable('is truncated');
  const files = new Map<string, Coverage & { lines: Lines }>();
  let file: (Coverage & { lines: Lines }) | undefined;
  for (const [, key, value = ''] of text.matchAll(/^[ \t]*(SF:|DA:|LF:|LH:|end_of_record)(.*)/gm)) {
    if (key === 'SF:') {
      if (file) throw new Unreadable('is truncated');
      file = files.get(value) ?? { covered: 0, total: 0, lines: new Map() };
      files.set(value, file);
    } else if (!file || key === 'end_of_record') file = undefined;
    else if (key === 'LF:') file.total = Math.max(file.total, amount(value));
    else if (key === 'LH:') file.covered = Math.max(file.covered, amount(value));
    else record(file.lines, ...value.split(',', 2));
  }
  return sum([...files.values()].map((each) => (each.lines.size > 0 ? tally(each.lines) : each)));
}

async function cobertura(text: string): Promise<Coverage> {
  const parser = await xmlParser();
  let root: Record<string, string> | undefined;
  let closed = false;
  // A method's lines are listed again under its class, so lines are keyed by file and number.
  const files = new Map<string, Lines>();
  let lines: Lines = new Map();
  const hasTotals = () => root?.['lines-covered'] && root['lines-valid'];
  parser.onopentag = (tag) => {
    const { name, attributes } = tag as Tag;
    if (!root && name !== 'coverage') throw new Unreadable('is neither lcov nor Cobertura');
    root ??= attributes;
    // Clover has the same root element.
    if (name === 'project') throw new Unreadable('is Clover, which is neither lcov nor Cobertura');
    if (name === 'line' && !hasTotals()) record(lines, attributes.number, attributes.hits);
    else if (name === 'class') {
      const file = attributes.filename ?? attributes.name ?? '';
      lines = files.get(file) ?? new Map();
      files.set(file, lines);
    }
  };
  parser.onclosetag = (name) => {
    closed ||= name === 'coverage';
  };
  parser.write(text).close();
  if (!root || !closed) throw new Unreadable('is truncated');
  const { 'lines-covered': covered, 'lines-valid': total, 'line-rate': rate } = root;
  if (covered && total) return { covered: amount(covered), total: amount(total) };
  const counted = sum([...files.values()].map(tally));
  if (counted.total > 0 || !rate) return counted;
  // A rate with no count is given in hundredths of a percent. Writers report a rate of 1 for no code at all.
  const assumedTotal = amount(rate) === 1 && files.size === 0 ? 0 : 10_000;
  const scale = total ? amount(total) : assumedTotal;
  return { covered: Math.floor(amount(rate) * scale + 1e-6), total: scale };
}

function amount(text = ''): number {
  const value = text.trim() === '' ? Number.NaN : Number(text);
  if (!Number.isFinite(value) || value < 0) throw new Unreadable('has counts that make no sense');
  return value;
}

function record(lines: Lines, number?: string, hits?: string): void {
  // gcov's counters can overflow into negative numbers, which prove nothing.
  const ran = !hits?.startsWith('-') && amount(hits) > 0;
  const line = amount(number);
  lines.set(line, ran || lines.get(line) === true);
}

function tally(lines: Lines): Coverage {
  return { covered: [...lines.values()].filter(Boolean).length, total: lines.size };
}

function sum(parts: Coverage[]): Coverage {
  const add = (key: keyof Coverage) => parts.reduce((all, part) => all + part[key], 0);
  return { covered: add('covered'), total: add('total') };
}
