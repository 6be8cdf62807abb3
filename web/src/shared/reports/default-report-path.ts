import type { CatalogueEntry } from '@fairlead/contracts';

/** A report over a run of days opens on the last twelve months, where its address alone would give all time. */
export function defaultReportPath({ page, filters }: CatalogueEntry): string {
  return filters.includes('from') ? `${page}?period=last-12-months` : page;
}
