import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from './prepared.mjs';

// ESLint keeps the types of every program that it has met. The server's and the browser's together are more than the
// 4 GB that Node allows itself, so each has a process of its own, with room to grow.
const ofTheBrowser = ['web', 'libs/web-kit', 'libs/device'];
const halves = [['.', ...ofTheBrowser.flatMap((folder) => ['--ignore-pattern', `${folder}/`])], ofTheBrowser];

for (const half of halves) {
  const eslint = ['--max-old-space-size=6144', join(root, 'node_modules/eslint/bin/eslint.js'), '--max-warnings=0'];
  const { status } = spawnSync(process.execPath, [...eslint, ...half], { cwd: root, stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
