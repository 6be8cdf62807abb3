import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ensurePackages, ensureServerBuild, ensureWebBuild, outputOf, root, run } from './prepared.mjs';

const options = process.argv.slice(2);

/** Unit tests and scenarios open no page, so any build of the web app will do for them. */
function needsTheWebApp() {
  if (options.length === 0 || !existsSync(join(root, 'dist/web/index.html'))) return true;
  const files = outputOf('jest', ['--listTests', ...options]).split('\n');
  return files.some((file) => /^tests\/(?!scenarios\/)/.test(relative(root, file)));
}

ensurePackages();
ensureServerBuild();
if (needsTheWebApp()) ensureWebBuild();
run(process.execPath, ['dist/server/install-test-programs.js']);
run('jest', options);
