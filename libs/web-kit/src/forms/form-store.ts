import type { ProblemDocument } from '@fairlead/contracts';
import type { Pressed } from './drafts';
import type { Posted } from './form-sender';
import type { Conflict } from './merge';

export interface FormState {
  /** What is under way. */
  busy?: Pressed | 'correction';
  /** The last refusal, until the next press. */
  problem?: ProblemDocument;
  /** What is wrong that no field shows. */
  message?: string;
  conflicts: Conflict[];
  /** The record changed under the form, and the user is to look before sending. */
  changedMeanwhile?: boolean;
  /** The lines that were typed on and are gone, until the form is sent. */
  dropped: string[];
  /** What was undone so that the form could be sent in its place, until it is. */
  undone?: Posted;
  /** A try whose answer was lost, and which went through. */
  posted?: Posted;
  /** It opened with what was typed earlier. */
  isRestored: boolean;
  isSent: boolean;
}

/** What a form shows beside its fields, in the shape that `useSyncExternalStore` reads. */
export class FormStore {
  state: FormState = { conflicts: [], dropped: [], isRestored: false, isSent: false };

  private readonly listeners = new Set<() => void>();

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  update(changes: Partial<FormState>): void {
    this.state = { ...this.state, ...changes };
    this.listeners.forEach((listener) => listener());
  }
}
