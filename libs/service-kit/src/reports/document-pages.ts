import { allRecordTypes } from '@fairlead/contracts';

const STARTS_OF_PAGES = allRecordTypes.flatMap(({ name, page }) =>
  typeof page === 'string' ? [] : `WHEN '${name}' THEN '${page('')}'`,
);

/** `pageOfDocument` in SQL, for a report's rows. */
export function pageOfDocumentSql(key: string): string {
  return `CASE split_part(${key}, '/', 1) ${STARTS_OF_PAGES.join(' ')} END || split_part(${key}, '/', 2)`;
}
