import { createContext } from 'react';
import type { Reference } from './asked-field';
import type { BulkWork } from './bulk/bulk-work';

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
