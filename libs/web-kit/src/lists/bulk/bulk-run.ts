import type { ProblemDocument } from '@fairlead/contracts';
import { nanoid } from '@reduxjs/toolkit';
import type { ApiRequest, Outcome } from '../../api/request';
import type { BulkAction } from './bulk-work';
import type { SelectedRow } from './use-selection';

/** `unsure` is for a command whose answer was lost. */
export type Standing = 'untried' | 'done' | 'partly' | 'refused' | 'unsure';

export interface RowResult {
  row: SelectedRow;
  standing: Standing;
  reason?: string;
}

export interface RunState {
  results: readonly RowResult[];
  isRunning: boolean;
  /** Why it stopped by itself. */
  interruption?: string;
}

/** No link, no session, or a service that is away: the next record would fare no better. */
const STOPS_ALL = [0, 401, 429, 502, 503, 504];

const CHANGED = 'It was changed after you selected it. Check it, then select it again.';

export function isOpen({ standing }: RowResult): boolean {
  return standing === 'untried' || standing === 'unsure';
}

/**
 * Sends each record's own commands, one record after another and oldest first, so that numbers are given in order.
 * Each command keeps its idempotency key, so going on after a lost link repeats nothing.
 */
export class BulkRun {
  state: RunState;
  private readonly key = nanoid();
  private isStopping = false;

  constructor(
    private readonly action: BulkAction,
    rows: readonly SelectedRow[],
    private readonly input: Record<string, unknown>,
    private readonly send: (request: ApiRequest) => Promise<Outcome<unknown>>,
    private readonly onChange: (state: RunState) => void,
  ) {
    const inOrder = rows.toSorted((a, b) => (a.createdAt ?? '').localeCompare(b.createdAt ?? ''));
    this.state = { results: inOrder.map((row) => ({ row, standing: 'untried' })), isRunning: false };
  }

  /** Takes up the records that are still open. */
  async go(): Promise<void> {
    if (this.state.isRunning) return;
    this.isStopping = false;
    this.change({ isRunning: true, interruption: undefined });
    for (const [at, earlier] of this.state.results.entries()) {
      if (!isOpen(earlier)) continue;
      const { problem, ...result } = await this.carryOut(earlier.row);
      const interruption = problem && STOPS_ALL.includes(problem.status) ? problem.detail : undefined;
      this.change({ results: this.state.results.with(at, result), interruption });
      if (interruption ?? this.isStopping) break;
    }
    this.change({ isRunning: false });
  }

  /** The record that is under way is finished first. */
  stop(): void {
    this.isStopping = true;
  }

  private async carryOut(row: SelectedRow): Promise<RowResult & { problem?: ProblemDocument }> {
    const { steps } = this.action;
    for (const [at, step] of steps.entries()) {
      const input = at === 0 ? { ...this.input, id: row.id, version: row.version } : { id: row.id };
      const idempotencyKey = `${this.key}-${at}-${row.id}`;
      const outcome = await this.send({ operation: step.operation, input, idempotencyKey });
      const before = at > 0 ? `It was ${steps[at - 1]?.done ?? ''}, but not ${step.done}. ` : '';

      if ('error' in outcome) {
        const { error: problem } = outcome;
        if (STOPS_ALL.includes(problem.status) || problem.status >= 500) {
          return { row, standing: 'unsure', reason: `It may or may not have been ${step.done}.`, problem };
        }
        const reason = problem.code === 'stale-version' ? CHANGED : problem.detail;
        return { row, standing: at > 0 ? 'partly' : 'refused', reason: before + reason };
      }
      const shortfall = step.shortfall?.(outcome.data as never, input);
      if (shortfall) return { row, standing: 'partly', reason: before + shortfall };
    }
    return { row, standing: 'done' };
  }

  private change(changes: Partial<RunState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange(this.state);
  }
}
