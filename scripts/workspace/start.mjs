import { ensureBuild, ensurePackages } from './prepared.mjs';

ensurePackages();
ensureBuild();

// In this same process, so that a signal for it is a signal for Fairlead.
process.argv.splice(2, 0, 'start');
await import('../../dist/server/fairlead.js');
