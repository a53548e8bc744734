import type { Check } from '../../../schemas/checks.ts';
import type { Ecosystem } from './ecosystem.ts';
import { checks, type Project } from './project.ts';

const TEST_SWITCH = /(?:^[A-Z\d]+|BUILD|ENABLE|WITH)_?(?:UNIT_?)?TEST(?:S|ING)?$/i;
const OTHER_SWITCH = /[GC]TEST$|^(?:NO|SKIP|DISABLE)_|(?:NO|SKIP|DISABLE)_?TEST/i;

function detect({ has, read }: Project): Check[] {
  // Beside another language's manifest, CMake builds only a part of the project, or is a second way to build it.
  if (has('Package.swift', 'Cargo.toml', 'pyproject.toml', 'setup.py', 'go.mod')) return [];
  const text = read('CMakeLists.txt');
  if (!/^[ \t]*project *\(/im.test(text)) return [];
  // Many projects build their tests only when asked to.
  const switches = [...text.matchAll(/option *\(\s*(\w+)/gi)]
    .map(([, name = '']) => name)
    .filter((name) => TEST_SWITCH.test(name) && !OTHER_SWITCH.test(name))
    .map((name) => ` -D${name}=ON`);
  // The folder ignores itself, so that a build doesn't change the tree that is being checked.
  const build = `cmake -S . -B .cmake-checks${[...new Set(switches)].join('')} && echo "*" > .cmake-checks/.gitignore && cmake --build .cmake-checks`;
  const tested = switches.length > 0 || /enable_testing|include *\( *CTest|add_subdirectory *\( *tests?\b/i.test(text);
  return checks(tested ? { test: `${build} && ctest --test-dir .cmake-checks --output-on-failure` } : { build });
}

export const cmake: Ecosystem = {
  manifest: /^CMakeLists\.txt$/,
  detect,
  writers: [[/^(?:clang|cmake)-format\S* (?:.* )?-i\b/]],
  tools: () => ['cmake -S', 'cmake -B', 'cmake --build', 'ctest', 'clang-format', 'cc', 'c++', 'gcc', 'g++', 'clang'],
};
