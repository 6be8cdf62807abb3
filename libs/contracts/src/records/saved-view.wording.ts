import type { FieldWording } from '../platform/field-wording';
import { inWords } from '../platform/sheets';
import { filtersInWords } from '../reports/saved-report.wording';

export const savedViewFields: FieldWording = {
  of: ['saved-view'],
  fields: { filters: filtersInWords, columns: (columns: string[]) => columns.map(inWords).join(', ') },
};
