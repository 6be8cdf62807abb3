import { Readable } from 'node:stream';
import { type CompanyExport, type ExportedTable, type ServiceName, serviceNames } from '@fairlead/contracts';
import { type FileStore, writeSheet } from '@fairlead/service-kit';
import type { EntityManager } from 'typeorm';
import { ZipFile } from 'yazl';
import { safeFileName } from './safe-file-name';

type Contents = NonNullable<CompanyExport['contents']>;

interface Archiving {
  /** Records' own database, which knows the documents' files. */
  db: EntityManager;
  files: FileStore;
  tablesOf: (service: ServiceName) => Promise<ExportedTable[]>;
  store: (zip: AsyncIterable<Buffer>) => Promise<unknown>;
}

interface Entry {
  path: string;
  key: string;
  rows?: number;
}

const CONTENTS_COLUMNS = [
  { header: 'path', field: 'path' },
  { header: 'rows', field: 'rows', type: 'number' },
  { header: 'note', field: 'note' },
] as const;

/** Every version of every document. It is read after the tables, so each file that they name is among them. */
async function documentFiles(db: EntityManager): Promise<Entry[]> {
  const rows = await db.query<Record<'folder' | 'name' | 'key', string>[]>(
    `SELECT document_id || '/' || file_version AS folder, file_name AS name, key
     FROM document_files ORDER BY document_id, file_version`,
  );
  return rows.map(({ folder, name, key }) => ({ path: `files/${folder}/${safeFileName(name)}`, key }));
}

async function keysIn(files: FileStore): Promise<Set<string>> {
  const keys = new Set<string>();
  for await (const { key } of files.list('documents')) keys.add(key);
  return keys;
}

function zipOf(entries: Entry[], missing: Entry[], files: FileStore): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): unknown => output.destroy(error);
  zip.on('error', fail);

  const lost = missing.map(({ path }) => ({ path, note: 'Missing from the file store' }));
  const listed = writeSheet({ name: 'contents', columns: CONTENTS_COLUMNS }, 'csv', [
    entries.map(({ path, rows }) => ({ path, rows })),
    lost,
  ]);
  zip.addReadStream(Readable.from(listed, { objectMode: false }), 'contents.csv');
  for (const { path, key, rows } of entries) {
    // Most documents are compressed already.
    zip.addReadStreamLazy(path, { compress: rows !== undefined }, (give) =>
      give(null, files.read(key).on('error', fail)),
    );
  }
  zip.end();
  return output;
}

/** Makes one zip of the whole company. A file that the store has lost is named in it, and does not stop the rest. */
export async function writeArchive({ db, files, tablesOf, store }: Archiving): Promise<Contents> {
  const tables: Required<Entry>[] = [];
  try {
    for (const service of serviceNames) {
      for (const { name, ...table } of await tablesOf(service))
        tables.push({ ...table, path: `${service}/${name}.csv` });
    }
    const wanted = await documentFiles(db);
    const stored = await keysIn(files);
    const [found, missing] = [
      wanted.filter(({ key }) => stored.has(key)),
      wanted.filter(({ key }) => !stored.has(key)),
    ];

    let bytes = 0;
    async function* counted(): AsyncIterable<Buffer> {
      for await (const chunk of zipOf([...tables, ...found], missing, files) as AsyncIterable<Buffer>) {
        bytes += chunk.length;
        yield chunk;
      }
    }
    await store(counted());
    const rows = tables.reduce((sum, table) => sum + table.rows, 0);
    return { tables: tables.length, rows, files: found.length, missingFiles: missing.length, bytes };
  } finally {
    for (const { key } of tables) await files.remove(key);
  }
}
