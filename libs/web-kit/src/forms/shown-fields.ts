import { createContext, use, useEffect } from 'react';
import type { Option } from './options';

export interface FieldWording {
  label: string;
  options?: readonly Option[];
}

/** The fields that a form has on screen, by name. An error on any other has to be shown above the buttons. */
export type ShownFields = Map<string, FieldWording>;

export const ShownFieldsContext = createContext<ShownFields | undefined>(undefined);

/** For a control that shows its field's error. Its label and options also word a conflict on that field. */
export function useShownField(name: string, label: string, options?: readonly Option[]): void {
  const shown = use(ShownFieldsContext);
  useEffect(() => {
    const wording = { label, options };
    shown?.set(name, wording);
    return () => {
      if (shown?.get(name) === wording) shown.delete(name);
    };
  }, [shown, name, label, options]);
}

/** The field on screen that shows an error: its own, or that of the list which holds the value. */
export function fieldThatShows(shown: ShownFields, path: string): string | undefined {
  return [path, path.replace(/\.\d+$/, '')].find((name) => shown.has(name));
}
