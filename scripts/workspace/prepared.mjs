// Runs before any package is installed, so it uses nothing but Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const SOURCES = [
  'gateway',
  'libs',
  'scripts',
  'services',
  'web',
  'docs/guide',
  'package-lock.json',
  'tsconfig.base.json',
];

const toolEnv = {
  ...process.env,
  PATH: [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
  // A background process would outlive the command, and a full-screen view would hide its output.
  NX_DAEMON: 'false',
  NX_TUI: 'false',
};

/** Runs a command in the workspace, and ends this process with its status if it fails. */
export function run(command, parameters) {
  const { status } = spawnSync(command, parameters, { cwd: root, env: toolEnv, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

function filesUnder(path) {
  if (!existsSync(path) || path.endsWith('node_modules')) return [];
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesUnder(join(path, name))) : [path];
}

/** Does a step unless its stamp shows that it was done for these very sources. */
function whenChanged(stamp, sources, step) {
  const hash = createHash('sha256');
  for (const file of sources.flatMap((source) => filesUnder(join(root, source)))) {
    hash.update(file.slice(root.length)).update(readFileSync(file));
  }
  const digest = hash.digest('hex');
  const stampFile = join(root, stamp);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === digest) return;

  step();
  writeFileSync(stampFile, digest);
}

export function ensurePackages() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const { node } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).engines;
  const fits = [...node.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].some(([, reach, from, fromMinor]) =>
    major === Number(from) ? minor >= Number(fromMinor) : reach === '>=' && major > Number(from),
  );
  if (!fits) {
    console.error(`Fairlead needs Node ${node}, and this is ${process.version}.`);
    process.exit(1);
  }
  whenChanged('node_modules/.fairlead-installed', ['package-lock.json'], () => {
    console.log('Installing npm packages...');
    run('npm', ['install', '--no-save', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
  });
}

export function ensureBuild() {
  whenChanged('dist/.built', SOURCES, () => {
    console.log('Building...');
    run('nx', ['run-many', '--target=build', '--output-style=static']);
  });
}
