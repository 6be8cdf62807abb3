import type { FieldWording } from '../platform/field-wording';
import { inWords } from '../platform/sheets';

export const itemFields: FieldWording = { of: ['item'], fields: { tracking: inWords } };

export const unitFields: FieldWording = { of: ['unit'], fields: { dimension: inWords } };
