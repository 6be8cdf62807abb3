import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { foldersIn, isRoot } from './programs';

/** Root's copy goes where the account that runs PostgreSQL can read it. */
export function unpackedFolder(name: string): string {
  const cache = process.env.XDG_CACHE_HOME ?? (isRoot() ? '/var/cache' : join(homedir(), '.cache'));
  return join(cache, 'fairlead', name);
}

/** The libraries that were unpacked beside a program because the system lacks them. */
export function libraryPath(name: string): string {
  const roots = ['usr/lib', 'lib'].map((folder) => join(unpackedFolder(name), folder));
  return roots
    .flatMap(foldersIn)
    .filter((folder) => folder.includes('-linux-'))
    .join(':');
}

/**
 * Unpacks a package of the system's own distribution, and whatever it needs that is not installed, into a private
 * folder. Installing it would take root, and would start a system-wide server that nobody asked for.
 */
export function unpackDebianPackage(name: string): void {
  const target = unpackedFolder(name);
  // Another account runs PostgreSQL for root, and must be able to read the files.
  const umask = process.umask(0o022);
  mkdirSync(dirname(target), { recursive: true });
  const scratch = mkdtempSync(`${target}-`);
  const [lists, archives, files] = [join(scratch, 'lists'), join(scratch, 'archives'), join(scratch, 'files')];

  const settings = [`Dir::State::Lists=${lists}`, `Dir::Cache=${scratch}`, 'Debug::NoLocking=1', 'APT::Sandbox::User='];
  const apt = (...command: string[]): string =>
    execFileSync('apt-get', ['-qq', ...settings.flatMap((setting) => ['-o', setting]), ...command], {
      cwd: archives,
      encoding: 'utf8',
      stdio: 'pipe',
    });

  try {
    for (const folder of [join(lists, 'partial'), join(archives, 'partial'), files]) {
      mkdirSync(folder, { recursive: true });
    }
    apt('update');
    const plan = apt('install', '--simulate', '--reinstall', '--no-install-recommends', name);
    apt('download', ...Array.from(plan.matchAll(/^Inst (\S+)/gm), ([, needed = '']) => needed));

    for (const archive of readdirSync(archives).filter((file) => file.endsWith('.deb'))) {
      execFileSync('dpkg', ['--extract', join(archives, archive), files]);
    }
    if (!existsSync(target)) renameSync(files, target);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
    process.umask(umask);
  }
}
