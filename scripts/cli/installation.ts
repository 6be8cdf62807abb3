import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** This code runs from the bundle in `dist/server`. */
const root = join(__dirname, '..', '..');

export const webFolder = join(root, 'dist', 'web');

export const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { version: string };
