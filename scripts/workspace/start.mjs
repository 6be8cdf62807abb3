import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuild, ensurePackages, root } from './prepared.mjs';

ensurePackages();
ensureBuild();

// In this same process, so that a signal for it is a signal for Fairlead.
process.argv.splice(2, 0, 'start');
await import(pathToFileURL(join(root, 'dist/server/fairlead.js')));
