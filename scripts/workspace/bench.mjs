import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuild, ensurePackages, root } from './prepared.mjs';
import { serverBundle } from './server-bundle.mjs';

ensurePackages();
ensureBuild();

const { build } = await import('esbuild');
await build({ ...serverBundle, entryPoints: ['scripts/bench/bench.ts'], outdir: 'dist/bench' });
await import(pathToFileURL(join(root, 'dist/bench/bench.js')));
