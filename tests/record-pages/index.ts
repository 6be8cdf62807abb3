import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Each other file here exports a function that makes some records, and gives the addresses of their pages. A new file is
 * found by itself.
 */
export const areas = readdirSync(__dirname)
  .filter((file) => file !== 'index.ts')
  .flatMap((file) => Object.values(jest.requireActual(join(__dirname, file))));
