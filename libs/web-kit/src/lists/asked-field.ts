import type { Operation } from '@fairlead/contracts';
import type { z } from 'zod';
import type { Option } from '../forms/options';
import type { PickerSource } from '../forms/picker';

/** A kind of record that a filter or a field points at. */
export interface Reference {
  label: string;
  source: PickerSource;
  /** Reads the one that an address names, so that it can be shown by its name. */
  get?: Operation;
}

/** How one value is asked for. Whatever its kind, it is held as the text that an address would have. */
export type Asking =
  | { kind: 'text' | 'whole-number' | 'decimal' | 'date' | 'yes-no' | 'tick' }
  | { kind: 'choice'; options: readonly Option[] }
  | { kind: 'record'; reference: Reference };

/** A filter of a list, or a field of a bulk action, under its name in the operation's input. */
export type AskedField = Asking & {
  name: string;
  label: string;
  hint?: string;
  /** Checks what is typed. A bulk action's own fields are checked by its contract. */
  schema?: z.ZodType;
};
