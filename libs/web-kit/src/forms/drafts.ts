import { store } from '../api/store';

interface Draft<Values> {
  values: Values;
  /** Kept with the values, so that sending again after a lost link or a reload can't post twice. */
  idempotencyKey: string;
}

function storageKey(name: string): string {
  return `fairlead.draft.${store.getState().session?.user.id ?? ''}.${name}`;
}

/** What was typed on this device and not yet sent, for each user and form. */
export const drafts = {
  load: <Values>(name: string): Draft<Values> | null =>
    JSON.parse(localStorage.getItem(storageKey(name)) ?? 'null') as Draft<Values> | null,
  save: (name: string, draft: Draft<object>): void => localStorage.setItem(storageKey(name), JSON.stringify(draft)),
  discard: (name: string): void => localStorage.removeItem(storageKey(name)),
};
