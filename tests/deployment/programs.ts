import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

const INSTALL =
  'micromamba create -p <folder> -c conda-forge kubernetes-server kubernetes-client etcd kustomize docker-compose';

/** Resolves to what the program printed. */
export async function run(program: string, flags: string[], { input = '', ...options } = {}) {
  const running = promisify(execFile)(program, flags, { maxBuffer: 2 ** 26, ...options });
  running.child.stdin.on('error', () => undefined).end(input);
  const { stdout } = await running.catch((error) => {
    throw error.code === 'ENOENT' ? new Error(`${program} is not on the PATH. To get it: ${INSTALL}`) : error;
  });
  return stdout;
}

/** Starts a server, and returns the way to end it. */
export async function serve(program: string, flags: string[], options = {}) {
  const child = spawn(program, flags, { stdio: 'ignore', ...options });
  await once(child, 'spawn');
  const ended = once(child, 'exit');
  return async (signal = 'SIGKILL') => {
    child.kill(signal);
    return (await ended)[0];
  };
}

export const asFlags = (settings) => Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
