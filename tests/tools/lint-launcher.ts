// Biome tells a file's language by its extension, and the launcher has none. This checks a copy that has one.
import { spawnSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';

const copy = 'bin/ouroboros.lint.cjs';
copyFileSync('bin/ouroboros', copy);
const args = ['tests/tools/node_modules/@biomejs/biome/bin/biome', 'check', '--error-on-warnings', copy];
process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
rmSync(copy);
