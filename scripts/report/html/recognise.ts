import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MB } from '../../workspace/files.ts';

const PAGE = /^<!doctype html>\n.*<\/b> Ouroboros report<\/p>/s;

/** Whether `report --html` wrote this file. */
export function isReportPage(path: string): boolean {
  try {
    const found = statSync(path);
    return found.isFile() && found.size < 20 * MB && PAGE.test(readFileSync(path, 'latin1'));
  } catch {
    return false;
  }
}

/** For a changed file of the checkout, where only one that is named like a page is worth reading. */
export const isReportIn = (root: string, path: string) => /\.html?$/i.test(path) && isReportPage(join(root, path));
