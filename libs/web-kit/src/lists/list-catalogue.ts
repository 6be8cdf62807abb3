import type { Operation } from '@fairlead/contracts';
import { createContext } from 'react';
import type { z } from 'zod';
import type { Option } from '../forms/options';
import type { PickerSource } from '../forms/picker';
import type { BulkWork } from './bulk/bulk-work';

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

/** What the app knows of its trade's lists, and their contracts don't say. */
export interface ListCatalogue {
  /** By the name of a filter, such as `vendorId`. */
  references: Partial<Record<string, Reference>>;
  /** By the name of a filter, where that name would not do as its label. */
  filterLabels: Partial<Record<string, string>>;
  /** The filters that take free text. Others of that type take a code, which only their page can offer. */
  textFilters: readonly string[];
  /** The flags for which "no" narrows a list too. */
  twoWayFlags: readonly string[];
  bulkWork: readonly BulkWork[];
}

export interface ListCatalogueSource {
  /** The paths of the lists that have bulk work, which is all that a page needs to know as it opens. */
  selectable: readonly string[];
  load: () => Promise<ListCatalogue>;
}

/** The signed-in shell gives it. */
export const ListCatalogueContext = createContext<ListCatalogueSource | undefined>(undefined);
