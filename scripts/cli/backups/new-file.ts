import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { SetUpError } from '@fairlead/servers';
import { clock } from '@fairlead/service-kit';

/** The file that was given, which must be new, or one with a dated name in the folder that was. */
export async function newFileAt(given: string, name: string, extension: string): Promise<string> {
  const path = resolve(given);
  if (!existsSync(dirname(path))) throw new SetUpError(`There is no folder ${dirname(path)}.`);
  if (!existsSync(path)) return path;
  if (!(await stat(path)).isDirectory()) throw new SetUpError(`${path} is there already. Give another name.`);
  return join(path, `${name}-${clock.now().toUTC().toFormat("yyyyMMdd'T'HHmmss'Z'")}.${extension}`);
}
