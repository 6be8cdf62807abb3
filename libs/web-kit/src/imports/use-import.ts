import {
  type ColumnMatch,
  housekeeping,
  type ImportKind,
  type ImportResult,
  type ProblemDocument,
  type TableChoice,
  type Task,
  type ValueMatches,
} from '@fairlead/contracts';
import { useState } from 'react';
import { read, write } from '../api/operations';
import { asProblem } from '../api/problem';
import { isUnambiguous } from './column-matching';
import { ownerOf } from './downloads';

const POLL_MS = 700;
/** A larger file is imported as a task, which tells its progress. */
const LONG_FILE_BYTES = 20_000;

export type ImportStage =
  | { is: 'choosing' }
  | { is: 'matching' }
  | { is: 'working'; label: string; task?: Task }
  | { is: 'refused'; problem: ProblemDocument }
  | { is: 'previewed' | 'imported'; result: ImportResult };

export interface ChosenFile {
  file: File;
  /** As its owner has named it. */
  encoding?: string;
  match?: ColumnMatch;
  /** What its owner has said of its numbers and dates, and whether its refused rows are left out. */
  answers?: object;
  values?: ValueMatches;
}

export interface ImportFlow {
  stage: ImportStage;
  source?: ChosenFile;
  /** Finds the file's columns, and goes straight on to the preview if they leave no doubt. */
  open: (file: File, choice?: TableChoice) => void;
  rematch: (match: ColumnMatch) => void;
  preview: (answers?: object) => void;
  /** Checks the rows again, with these values read as others. */
  matchValues: (values: ValueMatches) => void;
  keep: () => void;
}

/** Takes a file from its columns to a preview and on to the import. `options` are the kind's own. */
export function useImport(kind: ImportKind, options: object): ImportFlow {
  const [stage, setStage] = useState<ImportStage>({ is: 'choosing' });
  const [source, setSource] = useState<ChosenFile>();

  function step(label: string, job: () => Promise<ImportStage | undefined>): void {
    setStage({ is: 'working', label });
    job().then(
      (next) => next && setStage(next),
      (error: unknown) => setStage({ is: 'refused', problem: asProblem(error) }),
    );
  }

  async function follow(started: Task, label: string): Promise<ImportStage> {
    let task = started;
    while (task.status === 'waiting' || task.status === 'running') {
      setStage({ is: 'working', label, task });
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      task = await read(housekeeping(ownerOf(kind)).task, { id: task.id });
    }
    return task.problem ? { is: 'refused', problem: task.problem } : finished(task.result as ImportResult);
  }

  function send(sent: ChosenFile, dryRun: boolean): void {
    const { file, encoding, match, answers, values = [] } = sent;
    const label = dryRun ? 'Checking every row…' : 'Importing…';
    const input = {
      ...options,
      ...answers,
      encoding,
      dryRun,
      values: values.length > 0 ? JSON.stringify(values) : undefined,
      fileName: file.name.slice(-255),
      asTask: file.size > LONG_FILE_BYTES,
      sheet: match?.sheet ?? undefined,
      headerRow: match?.headerRow,
      columns: match?.columns.map(({ field }) => field ?? '').join(),
    };
    setSource(sent);
    step(label, async () => {
      const answer = await write(kind.upload, input, { file });
      return 'status' in answer ? follow(answer, label) : finished(answer);
    });
  }

  return {
    stage,
    source,
    open(file, { encoding, ...place } = {}): void {
      setSource({ file, encoding });
      step('Reading the file…', async () => {
        const match = await write(kind.match, { encoding, ...place }, { file });
        const isCorrected = hasHeadersOf(match, source?.match);
        const values = isCorrected ? source?.values : match.remembered?.values;
        const matched = isCorrected ? matchedAsBefore(match, source?.match) : match;
        if (Object.keys(place).length === 0 && isUnambiguous(kind, match)) {
          send({ file, encoding, match: match.remembered ? matched : match, values }, true);
          return undefined;
        }
        setSource({ file, encoding, match: matched, values });
        return { is: 'matching' };
      });
    },
    rematch(match): void {
      setSource(source && { ...source, match });
      setStage({ is: 'matching' });
    },
    preview: (answers) => source && send({ ...source, answers: { ...source.answers, ...answers } }, true),
    matchValues: (values) => source && send({ ...source, values }, true),
    keep: () => source && send(source, false),
  };
}

function hasHeadersOf(match: ColumnMatch, before?: ColumnMatch): boolean {
  const headersOf = ({ columns }: ColumnMatch): string => JSON.stringify(columns.map(({ header }) => header));
  return before !== undefined && headersOf(before) === headersOf(match);
}

/** A file that comes back corrected keeps the choices that were made for its columns. */
function matchedAsBefore(match: ColumnMatch, before = match): ColumnMatch {
  const columns = before.columns.map((column, at) => ({ ...column, samples: match.columns[at]?.samples ?? [] }));
  return { ...match, columns };
}

function finished(result: ImportResult): ImportStage {
  return { is: result.dryRun ? 'previewed' : 'imported', result };
}
