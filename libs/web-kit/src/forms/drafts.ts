import type { Route } from '@fairlead/contracts';
import { personalStorage } from '../api/personal-storage';
import { store } from '../api/store';
import type { Fields } from './merge';

/** Which of a form's buttons was pressed. */
export type Pressed = 'main' | 'alternative';

/** A command that was sent, and whose answer has not come. */
export interface Attempt {
  route: Route;
  /** The fields of its address. */
  address: object;
  pressed: Pressed;
  sentAt: number;
  /** What the form held then. Missing where that is not known, or may not be stored. */
  typed?: Fields;
}

export interface Draft {
  /** What the user changed, and what those fields held before. While an answer is awaited, both are whole. */
  values: Fields;
  /** Missing from a draft of release 0.1.0, which holds all of its form's values. */
  base?: Fields;
  /** The record's version that it is based on, and when that was saved. */
  version?: number;
  updatedAt?: string;
  /** Kept with the values, so that sending them again, from this tab or another, can't post twice. */
  idempotencyKey: string;
  attempt?: Attempt;
}

/** Where one form of the user who is signed in keeps what was typed on this device and not yet sent. */
export class DraftStore {
  private readonly storageKey: string;

  constructor(name: string) {
    this.storageKey = `fairlead.draft.${store.getState().session?.user.id ?? ''}.${name}`;
  }

  load(): Draft | null {
    return JSON.parse(personalStorage().getItem(this.storageKey) ?? 'null') as Draft | null;
  }

  save(draft: Draft): void {
    personalStorage().setItem(this.storageKey, JSON.stringify(draft));
  }

  discard(): void {
    personalStorage().removeItem(this.storageKey);
  }
}
