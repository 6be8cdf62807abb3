import { root } from './prepared.mjs';

/** The gateway, the services and the libs become one file, and a second for the thread. Packages stay in node_modules. */
export const serverBundle = {
  absWorkingDir: root,
  entryPoints: ['scripts/src/fairlead.ts', 'scripts/src/threads/thread.ts', 'scripts/src/install-test-programs.ts'],
  entryNames: '[name]',
  outdir: 'dist/server',
  tsconfig: 'tsconfig.base.json',
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20.19',
  sourcemap: true,
  sourcesContent: false,
  banner: { js: '#!/usr/bin/env node' },
  logLevel: 'warning',
};
