import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { aptInstall, asRoot, cannotInstall, findProgram, installWith } from './programs';

const NAMES = ['chromium', 'google-chrome', 'chromium-browser'];
const ON_MACOS = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

/** Links are not followed, since a snap is chosen by the name that it is called by. */
function findChromium(): string | undefined {
  const folders = [...(process.env.PATH?.split(delimiter) ?? []), '/snap/bin'];
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH ?? [...onPath, ...ON_MACOS].find((path) => existsSync(path));
}

function installCommand(): string {
  if (process.platform === 'darwin') return 'brew install --cask google-chrome';
  if (!findProgram('apt-get')) throw cannotInstall('Chromium', 'export CHROMIUM_PATH=<the path of Chromium or Chrome>');

  const isUbuntu = /^ID=ubuntu$/m.test(readFileSync('/etc/os-release', 'utf8'));
  return isUbuntu ? asRoot('snap install chromium') : aptInstall('--no-install-recommends chromium');
}

export async function ensureChromium(): Promise<string> {
  if (!findChromium()) await installWith('Chromium', installCommand());

  const path = findChromium();
  if (!path) throw cannotInstall('Chromium', installCommand());
  return path;
}
