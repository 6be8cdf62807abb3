import { ensureBuild, ensurePackages, run } from './prepared.mjs';

ensurePackages();
ensureBuild();
run(process.execPath, ['dist/server/install-test-programs.js']);
run('jest', process.argv.slice(2));
