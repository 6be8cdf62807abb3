import {
  attaching,
  type FileHolder,
  type FileMatch,
  type Input,
  type ListedFile,
  MAX_FILES_ATTACHED,
  type Output,
  recordTypeNamed,
} from '@fairlead/contracts';
import {
  type Call,
  findTable,
  Handles,
  type Layout,
  possibleTables,
  readWorkbook,
  rowsUnder,
  select,
  textOfCell,
  tooLarge,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { z } from 'zod';
import { visibleRecords } from '../known-records/visibility';
import { DocumentEntity } from './document.entity';
import { namesInPath } from './names-in-path';

type Holder = NonNullable<FileMatch['record']>;

/** Search has an index on this. */
const BEGINNING = '(left(known.search_text, 100) COLLATE "C")';
/** The list travels in one message. */
const MAX_LIST_CHARACTERS = 400_000;

function layoutWith(recordHeader: string): Layout {
  return {
    columns: [
      { header: 'File', field: 'file', aliases: ['files', 'file name', 'attachment', 'attachments'], hint: '' },
      { header: recordHeader, field: recordHeader, hint: '' },
    ],
    row: z.object({ file: z.string(), [recordHeader]: z.string() }),
  };
}

/** The sheet may be the one that the records were imported from, with a column added. */
async function readList(input: Input<typeof attaching.readList>, call: Call): Promise<ListedFile[]> {
  const grids = await readWorkbook(await call.readUpload(), input.encoding);
  let layout = layoutWith('Record');
  for (const header of ['Number', 'Code', recordTypeNamed(input.recordType).label, 'Record']) {
    const [table] = await possibleTables(grids, layoutWith(header), input);
    if (table?.columns.some((column) => column?.field === header)) layout = layoutWith(header);
  }
  const table = await findTable(grids, layout, input);
  const [fileAt = 0, recordAt = 0] = layout.columns.map((column) => table.columns.indexOf(column));

  const files: ListedFile[] = [];
  let characters = 0;
  for await (const { cells } of rowsUnder(table)) {
    const record = textOfCell(cells[recordAt]).slice(0, 200);
    for (const file of textOfCell(cells[fileAt]).split(/[;|\n]/)) {
      if (record && file.trim()) files.push({ file: file.trim(), record });
      characters += file && record ? file.length + record.length : 0;
    }
    if (files.length > MAX_FILES_ATTACHED || characters > MAX_LIST_CHARACTERS) {
      throw tooLarge('too-many-rows', `A list names at most ${MAX_FILES_ATTACHED} files. Split this one.`);
    }
  }
  return files;
}

/** A record's label is its number, or begins with its code. Two are enough to know that a name is ambiguous. */
async function holdersNamed(work: UnitOfWork, type: FileHolder, names: string[]): Promise<Map<string, Holder[]>> {
  const [named, parameters] = visibleRecords(work, work.caller)
    .select(['known.id AS id', 'known.label AS label'])
    .andWhere('known.type = :type AND known.search_text IS NOT NULL', { type })
    .andWhere(`${BEGINNING} >= fold(wanted.name) AND ${BEGINNING} < fold(wanted.name) || '!'`)
    .andWhere(`starts_with(lower(known.label) || ' ', lower(wanted.name) || ' ')`)
    .limit(2)
    .getQueryAndParameters();
  const rows = await work.db.query<{ name: string; holders: Holder[] }[]>(
    `SELECT name, json_agg(holder) AS holders
     FROM unnest(CAST($${parameters.length + 1} AS text[])) AS wanted (name), LATERAL (${named}) AS holder
     GROUP BY name`,
    [...(parameters as unknown[]), [...new Set(names)]],
  );
  return new Map(rows.map(({ name, holders }) => [name, holders]));
}

@Controller()
export class AttachingHandlers {
  @Handles(attaching.readList, readList)
  readList(_input: unknown, _work: UnitOfWork, files: ListedFile[]): Output<typeof attaching.readList> {
    return { files };
  }

  @Handles(attaching.match)
  async match(
    { recordType, files }: Input<typeof attaching.match>,
    work: UnitOfWork,
  ): Promise<Output<typeof attaching.match>> {
    const namesOf = ({ path, record }: (typeof files)[number]): string[] => (record ? [record] : namesInPath(path));
    const byName = await holdersNamed(work, recordType, files.flatMap(namesOf));
    const recordIds = [...byName.values()].flat().map(({ id }) => id);
    const kept = await select(work.db, DocumentEntity, { recordId: In(recordIds), deleted: false })
      .select(['record.id', 'record.recordId', 'record.fileName', 'record.size'])
      .getMany();

    // Two folders may each hold a report.pdf of one size, and one document is then only the first of them.
    const pathsAlike = new Map<string, string[]>();
    const matches = files.map((file): FileMatch => {
      const [record, rival] =
        namesOf(file)
          .map((name) => byName.get(name))
          .find(Boolean) ?? [];
      if (!record || rival) return { outcome: rival ? 'several' : 'none', record: null };
      const name = file.path.split('/').at(-1);
      const key = JSON.stringify([record.id, name, file.size]);
      const paths = [...new Set([...(pathsAlike.get(key) ?? []), file.path])];
      pathsAlike.set(key, paths);
      const alike = kept.filter(
        ({ recordId, fileName, size }) => recordId === record.id && fileName === name && size === file.size,
      );
      const isKept = paths.indexOf(file.path) < alike.length;
      return { outcome: isKept ? 'attached' : 'found', record };
    });
    return { matches };
  }
}
