import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * What a small towage company brings with it: a file here for each kind of import, under the kind's name. Rows name
 * records of the kinds before them.
 */
export const fileOf = ({ name }) => readFileSync(join(__dirname, `${name}.csv`), 'utf8').trimEnd();
