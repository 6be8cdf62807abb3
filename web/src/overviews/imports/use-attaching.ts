import { attaching, documents, type FileHolder, type FileMatch, FILES_MATCHED_AT_ONCE } from '@fairlead/contracts';
import { asProblem, write } from '@fairlead/web-kit';
import { useState } from 'react';
import { filesIn, nameOf, paired, type Pairing } from './chosen-files';

export interface Choices {
  recordType: FileHolder;
  files?: File[];
  list?: File;
}

export type FileRow = Pairing & { id: string; match?: FileMatch; isSent?: boolean };

export interface Attaching {
  choices: Choices;
  rows: FileRow[];
  /** What is being done now. */
  busy?: string;
  failure?: string;
  choose: (changed: Partial<Choices>) => void;
  attach: () => void;
}

export function isReady({ match, fault, isSent }: FileRow): boolean {
  return match?.outcome === 'found' && !fault && !isSent;
}

function wordsFor(error: unknown): string {
  return error instanceof Error ? error.message : asProblem(error).detail;
}

async function matched({ recordType, files = [], list }: Choices): Promise<FileRow[]> {
  const listed = list && (await write(attaching.readList, { recordType }, { file: list }));
  const rows: FileRow[] = paired(await filesIn(files), listed?.files).map((each, at) => ({ ...each, id: String(at) }));
  const sound = rows.filter(({ fault }) => !fault);
  for (let done = 0; done < sound.length; done += FILES_MATCHED_AT_ONCE) {
    const some = sound.slice(done, done + FILES_MATCHED_AT_ONCE);
    const asked = some.map(({ path, chosen, record }) => ({ path, size: chosen?.size ?? 0, record }));
    const { matches } = await write(attaching.match, { recordType, files: asked });
    some.forEach((row, at) => (row.match = matches[at]));
  }
  const seen = new Set<string>();
  for (const row of rows.filter(isReady)) {
    const key = `${row.path} ${row.match?.record?.id ?? ''}`;
    if (seen.has(key)) row.fault = 'The list names it twice for this record';
    seen.add(key);
  }
  return rows;
}

/** Each file is a document of its own, so what was sent stays, and choosing the same files again sends the rest. */
export function useAttaching(): Attaching {
  const [choices, setChoices] = useState<Choices>({ recordType: 'asset' });
  const [rows, setRows] = useState<FileRow[]>([]);
  const [{ busy, failure }, setState] = useState<Pick<Attaching, 'busy' | 'failure'>>({});

  function choose(changed: Partial<Choices>): void {
    const next = { ...choices, ...changed };
    setChoices(next);
    setRows([]);
    if (!next.files) return;
    setState({ busy: 'Finding their records…' });
    matched(next).then(
      (found) => {
        setRows(found);
        setState({});
      },
      (error: unknown) => setState({ failure: wordsFor(error) }),
    );
  }

  async function send({ path, chosen, match }: FileRow): Promise<Partial<FileRow>> {
    const fileName = nameOf(path);
    try {
      const input = { fileName, title: fileName.slice(0, 200), recordId: match?.record?.id };
      await write(documents.create, input, { file: chosen?.open() });
      return { isSent: true };
    } catch (error) {
      return { fault: wordsFor(error) };
    }
  }

  async function attach(): Promise<void> {
    const ready = rows.filter(isReady);
    for (const [at, row] of ready.entries()) {
      setState({ busy: `Attaching ${at + 1} of ${ready.length}. Keep this page open.` });
      const outcome = await send(row);
      setRows((all) => all.map((each) => (each.id === row.id ? { ...each, ...outcome } : each)));
    }
    setState({});
  }

  return { choices, rows, busy, failure, choose, attach: () => void attach() };
}
