import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { aptInstall, asRoot, cannotInstall, findProgram, installWith } from './programs';

/** Chromium's engine without the browser around it, with which a page costs about a third less. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const NAMES = [HEADLESS_SHELL, 'chromium', 'google-chrome', 'chromium-browser'];
const ON_MACOS = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

/** Links are not followed, since a snap is chosen by the name that it is called by. */
function findChromium(): string | undefined {
  const folders = [...(process.env.PATH?.split(delimiter) ?? []), '/snap/bin'];
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH ?? [...onPath, ...ON_MACOS].find((path) => existsSync(path));
}

function isDebian(): boolean {
  return existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

function installCommand(): string {
  if (process.platform === 'darwin') return 'brew install --cask google-chrome';
  if (!findProgram('apt-get')) throw cannotInstall('Chromium', 'export CHROMIUM_PATH=<the path of Chromium or Chrome>');

  const isUbuntu = /^ID=ubuntu$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (isUbuntu) return asRoot('snap install chromium');
  return aptInstall(`--no-install-recommends ${isDebian() ? HEADLESS_SHELL : 'chromium'}`);
}

export async function ensureChromium(): Promise<string> {
  if (!findChromium()) await installWith('Chromium', installCommand());

  const path = findChromium();
  if (!path) throw cannotInstall('Chromium', installCommand());
  return path;
}

/** Where Debian has the whole browser only. The tests run on that as well, so a refusal or a failure stops nothing. */
export async function offerHeadlessShell(): Promise<void> {
  if (process.env.CHROMIUM_PATH || !isDebian() || findProgram(HEADLESS_SHELL)) return;
  await installWith("Chromium's headless shell", installCommand()).catch(() =>
    console.log('The browser tests will use the whole of Chromium, which is slower.'),
  );
}
