// Imported for its effect: product code that runs inside the test process sees only the clean environment.
import { cleanEnv } from '../rig/repo.ts';

const env = cleanEnv();
for (const name of Object.keys(process.env)) delete process.env[name];
Object.assign(process.env, env);
