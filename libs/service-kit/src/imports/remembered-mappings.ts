import { createHash } from 'node:crypto';
import { FAULTS_HEADER, type ImportKind, type ValueMatches } from '@fairlead/contracts';
import type { EntityManager } from 'typeorm';
import { simplify, type Table } from '../sheets/find-table';

interface Mapping {
  /** The field of each of the file's columns. */
  fields: (string | null)[];
  values: ValueMatches;
}

/** A file of rows to mend has a column before those of the file that it came from, and is matched like that file. */
function ownColumnsOf({ headers }: Table): { first: number; digest: string } {
  const first = headers[0] === FAULTS_HEADER ? 1 : 0;
  const names = headers.slice(first, headers.findLastIndex(Boolean) + 1).map(simplify);
  return { first, digest: createHash('sha256').update(names.join()).digest('hex') };
}

/** For the whole company, since a colleague's next export from the same system has the same headers. */
export async function rememberMapping(
  db: EntityManager,
  kind: ImportKind,
  table: Table,
  values: ValueMatches,
): Promise<void> {
  const { first, digest } = ownColumnsOf(table);
  const fields = table.columns.slice(first).map((column) => column?.field ?? null);
  await db.query(
    `INSERT INTO import_mappings VALUES ($1, $2, $3, $4)
     ON CONFLICT (kind, headers_digest) DO UPDATE
     SET (fields, value_matches) = (excluded.fields, excluded.value_matches)`,
    [kind.name, digest, JSON.stringify(fields), JSON.stringify(values)],
  );
}

export async function rememberedMapping(
  db: EntityManager,
  kind: ImportKind,
  table: Table,
): Promise<Mapping | undefined> {
  const { first, digest } = ownColumnsOf(table);
  const [kept] = await db.query<Mapping[]>(
    'SELECT fields, value_matches AS values FROM import_mappings WHERE kind = $1 AND headers_digest = $2',
    [kind.name, digest],
  );
  return kept && { ...kept, fields: first === 0 ? kept.fields : [null, ...kept.fields] };
}
