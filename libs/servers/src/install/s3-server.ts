import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { unpackedFolder } from './debian-packages';
import { findProgram, installWith } from './programs';

/** Rclone serves a folder as S3 from version 1.65 on. Debian 12 packages an older one. */
export function findS3Server(): string | undefined {
  const candidates = [findProgram('rclone'), join(unpackedFolder('rclone'), 'bin', 'rclone')];
  return candidates.find(
    (path) =>
      path && existsSync(path) && spawnSync(path, ['serve', 's3', '--help']).output.join().includes('--auth-key'),
  );
}

function installCommand(): string | undefined {
  const conda = ['micromamba', 'mamba', 'conda'].find((name) => findProgram(name));
  if (conda) return `${conda} create -y -q -p '${unpackedFolder('rclone')}' --override-channels -c conda-forge rclone`;
  return findProgram('brew') && 'brew install rclone';
}

/** Only the tests of the S3 file store need it. They are skipped on a machine that has no way to get it. */
export async function offerS3Server(): Promise<void> {
  if (findS3Server()) return;
  const command = installCommand();
  if (command) await installWith('Rclone', command);
  else console.log('The S3 tests will be skipped. To run them, put rclone 1.65 or later on the PATH.');
}
