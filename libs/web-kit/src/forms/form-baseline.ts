import type { Draft } from './drafts';
import { changesOnly, type Fields, isAlike, merge, type Outcome, type RowRules, type Side } from './merge';

/** What a form would open with now. */
export interface LatestValues {
  values: Fields;
  record?: { version: number; updatedAt?: string };
  rows?: RowRules;
  edits: boolean;
}

export interface MergeResult extends Omit<Outcome, 'base'> {
  /** The values differ from what was typed. */
  showsChanges: boolean;
  /** The record has been changed, whether the form shows that or not. */
  isNewer: boolean;
}

/** What the typing in a form is based on. */
export class FormBaseline {
  values: Fields;
  version?: number;
  /** Whoever changed the record after this may have made a conflict. */
  updatedAt?: string;
  /** Someone else's change has been merged in. */
  hasMergedOthers = false;
  /** What the last refused try held. */
  refused?: Fields;

  constructor({ values, record }: LatestValues, draft: Draft | null) {
    this.values = draft ? (draft.base ?? {}) : structuredClone(values);
    this.version = draft ? draft.version : record?.version;
    this.updatedAt = draft ? draft.updatedAt : record?.updatedAt;
  }

  /** Moves on to the current values, and returns the typing on top of them. */
  mergeLatest(typed: Fields, current: LatestValues, decided: Partial<Record<string, Side>> = {}): MergeResult {
    const { record, rows, edits } = current;
    const sides = { base: this.values, mine: typed, theirs: structuredClone(current.values), sent: this.refused };
    // A suggestion, such as today's date or what is left to receive, never overrules what was typed.
    const { values, base, conflicts, dropped } = merge(sides, { rows, decide: (id) => (edits ? decided[id] : 'mine') });

    const isNewer = record?.version !== this.version;
    this.hasMergedOthers ||= isNewer;
    this.values = structuredClone(base);
    this.version = record?.version;
    if (conflicts.length === 0) this.updatedAt = record?.updatedAt;
    return { values, conflicts, dropped, showsChanges: !isAlike(values, typed), isNewer };
  }

  /** What the user sent is stored, except for the fields that were `left`. */
  noteSaved(typed: Fields, left: readonly string[] = []): void {
    this.values = { ...typed, ...Object.fromEntries(left.map((field) => [field, this.values[field]])) };
    this.refused = undefined;
  }

  changesIn(typed: Fields, rows?: RowRules): Pick<Draft, 'values' | 'base'> {
    const { base, mine } = changesOnly(this.values, typed, rows);
    return { base, values: mine };
  }
}
