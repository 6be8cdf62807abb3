import type { Operation } from '@fairlead/contracts';
import type { AskedField } from '../asked-field';
import type { ListOperation } from '../list-operation';

/** The most records that one bulk action takes. */
export const MAX_SELECTED = 500;

export type BulkField = AskedField & { optional?: true };

/** One command on one record. */
export interface BulkStep {
  operation: Operation;
  /** As it ends "30 were ...". */
  done: string;
  /** Says what is still undone, where the command can succeed without doing all that was asked. */
  shortfall?(output: never, input: Record<string, unknown>): string | undefined;
}

export interface BulkAction {
  label: string;
  /** What the user should know before they confirm it. */
  consequence?: string;
  /** Each record goes through these in turn. */
  steps: readonly [BulkStep, ...BulkStep[]];
  /** What is asked once, and sent with each record's first step. */
  fields?: readonly BulkField[];
  /** The user picks one of the fields, in place of filling in them all. */
  picksField?: true;
}

/** What can be done to several rows of a list at once. */
export interface BulkWork {
  list: ListOperation;
  actions: readonly BulkAction[];
  /** For rows that their number, code, name or title does not tell apart. */
  nameOf?(row: never): string;
}
