// Run as `store-writer PATH`: counts the record up twenty times, giving other writers time to get in between.
import { setTimeout as sleep } from 'node:timers/promises';
import { readRecord, withLock, writeRecord } from '../../scripts/workspace/store.ts';

const path = process.argv[2];
for (let n = 0; n < 20; n++)
  await withLock(path, async () => {
    const { limits } = readRecord(path, 'config');
    await sleep(2);
    writeRecord(path, { limits: { spawns: limits.spawns + 1 } });
  });
