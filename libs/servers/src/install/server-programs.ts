import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SetUpError } from '../set-up-error';
import { libraryPath, unpackDebianPackage, unpackedFolder } from './debian-packages';
import { agreedTo, aptInstall, cannotInstall, findProgram, foldersIn, installWith, type Program } from './programs';

interface Source {
  title: string;
  debianPackage: string;
  homebrewFormula: string;
  condaPackage: string;
  find: () => string | undefined;
}

const HOMEBREW_PREFIXES = ['/opt/homebrew/opt', '/usr/local/opt'];

export function ensureNats(): Promise<Program> {
  return ensure({
    title: 'NATS',
    debianPackage: 'nats-server',
    homebrewFormula: 'nats-server',
    condaPackage: 'nats-server',
    find: () => findProgram('nats-server', ['/usr/sbin', join(unpackedFolder('nats-server'), 'usr/sbin')]),
  });
}

/** For tests: the broker that the bridge subscribes to. */
export function ensureMosquitto(): Promise<Program> {
  const folders = ['/usr/sbin', ...HOMEBREW_PREFIXES.map((prefix) => join(prefix, 'mosquitto/sbin'))];
  return ensure({
    title: 'Mosquitto',
    debianPackage: 'mosquitto',
    homebrewFormula: 'mosquitto',
    condaPackage: 'mosquitto',
    find: () => findProgram('mosquitto', [...folders, join(unpackedFolder('mosquitto'), 'usr/sbin')]),
  });
}

/** For tests: the client that a device's page tells people to try. */
export function ensureMosquittoPub(): Promise<Program> {
  return ensure({
    title: 'mosquitto_pub',
    debianPackage: 'mosquitto-clients',
    homebrewFormula: 'mosquitto',
    condaPackage: 'mosquitto',
    find: () => findProgram('mosquitto_pub', [join(unpackedFolder('mosquitto-clients'), 'usr/bin')]),
  });
}

const POSTGRES = {
  title: 'PostgreSQL',
  debianPackage: 'postgresql',
  homebrewFormula: 'postgresql@17',
  condaPackage: 'postgresql',
};

/** The installs that have a program. Debian keeps the server and its tools in one folder, from two packages. */
function postgresInstalls(program: string): string[] {
  return [
    ...foldersIn('/usr/lib/postgresql'),
    ...foldersIn(join(unpackedFolder('postgresql'), 'usr/lib/postgresql')),
    ...HOMEBREW_PREFIXES.flatMap(foldersIn).filter((folder) => basename(folder).startsWith('postgresql')),
  ].filter((install) => existsSync(join(install, 'bin', program)));
}

/** A cluster opens only with the major version that made it, so for an existing one that version is preferred. */
export function ensurePostgres(clusterFolder?: string): Promise<Program> {
  const versionFile = join(clusterFolder ?? '', 'data', 'PG_VERSION');
  const needed = clusterFolder && existsSync(versionFile) ? readFileSync(versionFile, 'utf8').trim() : undefined;

  const find = (): string | undefined => {
    const installs = postgresInstalls('postgres');
    const same = needed && installs.find((install) => install.endsWith(needed));
    return same
      ? join(same, 'bin', 'postgres')
      : findProgram(
          'postgres',
          installs.map((install) => join(install, 'bin')),
        );
  };
  return ensure({ ...POSTGRES, find });
}

export type PostgresTool = 'pg_dump' | 'pg_restore';

/** The newest, since it works with every older server. */
export function ensurePostgresTool(tool: PostgresTool): Promise<Program> {
  const find = (): string | undefined => {
    const [newest] = postgresInstalls(tool);
    return newest ? join(newest, 'bin', tool) : findProgram(tool);
  };
  return ensure({ ...POSTGRES, find });
}

async function ensure(source: Source): Promise<Program> {
  if (!source.find()) await install(source);

  const path = source.find();
  if (!path) throw new SetUpError(`${source.title} was installed, but its program was not found. Put it on the PATH.`);
  const isUnpacked = path.startsWith(unpackedFolder(source.debianPackage));
  return { path, env: isUnpacked ? { LD_LIBRARY_PATH: libraryPath(source.debianPackage) } : {} };
}

async function install({ title, debianPackage, homebrewFormula, condaPackage }: Source): Promise<void> {
  if (process.platform === 'darwin') return installWith(title, `brew install ${homebrewFormula}`);

  const withConda = `conda install -c conda-forge ${condaPackage}`;
  if (!findProgram('apt-get')) throw cannotInstall(title, withConda);

  const plan = `Fairlead will unpack this system's ${debianPackage} package into ${unpackedFolder(debianPackage)}.`;
  if (!(await agreedTo(`${title} is not installed. ${plan}`))) throw cannotInstall(title, aptInstall(debianPackage));
  try {
    unpackDebianPackage(debianPackage);
  } catch (error) {
    console.error(String(error));
    throw cannotInstall(
      title,
      `${aptInstall(debianPackage)}\n\nor, if your release has no such package:\n\n  ${withConda}`,
    );
  }
}
