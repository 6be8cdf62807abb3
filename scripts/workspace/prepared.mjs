// Runs before any package is installed, so it uses nothing but Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const BOTH_SIDES = [
  'libs/contracts',
  'libs/money',
  'libs/rules',
  'libs/offline',
  'package-lock.json',
  'tsconfig.base.json',
];
const SERVER_SOURCES = ['gateway', 'libs', 'scripts', 'services', ...BOTH_SIDES];
const WEB_SOURCES = ['web', 'libs/web-kit', 'libs/device', 'docs/guide', ...BOTH_SIDES];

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

/** What a command in the workspace prints. */
export function outputOf(command, parameters) {
  return spawnSync(command, parameters, { cwd: root, env: toolEnv, encoding: 'utf8' }).stdout;
}

/** Tests are no part of a build. */
function filesUnder(path) {
  if (!existsSync(path) || /(node_modules|\.spec\.ts)$/.test(path)) return [];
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

/** The bundler is done sooner than Nx could tell whether it has the result in its cache. */
export function ensureServerBuild() {
  whenChanged('dist/.server-built', SERVER_SOURCES, () => {
    console.log('Building the server...');
    run(process.execPath, ['scripts/workspace/build-server.mjs']);
  });
}

export function ensureWebBuild() {
  whenChanged('dist/.web-built', WEB_SOURCES, () => {
    console.log('Building the web app...');
    run('nx', ['run', 'web:build', '--output-style=static']);
  });
}

export function ensureBuild() {
  ensureServerBuild();
  ensureWebBuild();
}
