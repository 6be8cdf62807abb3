import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuild, ensurePackages, root } from './prepared.mjs';

ensurePackages();
ensureBuild();

// A kill -9 of npm passes no signal on, and would leave Fairlead holding its port and its data folder.
const parent = process.ppid;
setInterval(() => process.ppid !== parent && process.kill(process.pid, 'SIGTERM'), 100).unref();

// In this same process, so that a signal for it is a signal for Fairlead.
process.argv.splice(2, 0, 'start');
await import(pathToFileURL(join(root, 'dist/server/fairlead.js')));
