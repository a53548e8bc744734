// Preloaded into a process, which is then killed halfway through its Nth write to a file of the repository.
const fs = require('node:fs');

let left = Number(process.env.TEAR_WRITE);
const { openSync } = fs;
const paths = new Map();

fs.openSync = (path, ...rest) => {
  const fd = openSync(path, ...rest);
  paths.set(fd, path);
  return fd;
};

for (const name of ['writeSync', 'writeFileSync']) {
  const write = fs[name];
  fs[name] = (target, data, ...rest) => {
    const inRepository = String(paths.get(target) ?? target).startsWith(process.cwd());
    if (!inRepository || --left !== 0) return write(target, data, ...rest);
    write(target, data.slice(0, data.length / 2), ...(name === 'writeFileSync' ? rest : []));
    process.kill(process.pid, 'SIGKILL');
  };
}
