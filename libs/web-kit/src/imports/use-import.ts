import {
  housekeeping,
  type ImportKind,
  type ImportOptions,
  type ImportResult,
  type ProblemDocument,
  serviceOf,
  type ServiceName,
  type Task,
} from '@fairlead/contracts';
import { useState } from 'react';
import { read, write } from '../api/operations';
import { asProblem } from '../api/problem';

const POLL_MS = 700;

export type ImportStage =
  | { is: 'choosing' }
  | { is: 'working'; dryRun: boolean; share?: number }
  | { is: 'refused'; problem: ProblemDocument }
  | { is: 'previewed' | 'imported'; result: ImportResult };

/** Sends a file for a preview or for good, and follows it if it becomes a task. */
export function useImport(kind: ImportKind): [ImportStage, (file: File, options: ImportOptions) => Promise<void>] {
  const [stage, setStage] = useState<ImportStage>({ is: 'choosing' });

  async function follow(started: Task, dryRun: boolean): Promise<ImportStage> {
    let task = started;
    while (task.status === 'waiting' || task.status === 'running') {
      setStage({ is: 'working', dryRun, share: (100 * task.done) / task.total });
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      task = await read(housekeeping(serviceOf(kind.upload) as ServiceName).task, { id: task.id });
    }
    return task.problem ? { is: 'refused', problem: task.problem } : finished(task.result as ImportResult);
  }

  async function send(file: File, options: ImportOptions): Promise<void> {
    setStage({ is: 'working', dryRun: options.dryRun });
    try {
      const answer = await write(kind.upload, options, { file });
      setStage('status' in answer ? await follow(answer, options.dryRun) : finished(answer));
    } catch (error) {
      setStage({ is: 'refused', problem: asProblem(error) });
    }
  }
  return [stage, send];
}

function finished(result: ImportResult): ImportStage {
  return { is: result.dryRun ? 'previewed' : 'imported', result };
}
