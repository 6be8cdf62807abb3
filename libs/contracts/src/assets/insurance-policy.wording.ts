import type { FieldWording } from '../platform/field-wording';
import type { Policy } from './insurance';

function valuesInWords(values: Policy['insuredValues']): string {
  return values.map(({ value }) => value).join(', ');
}

export const policyFields: FieldWording = { of: ['insurance-policy'], fields: { insuredValues: valuesInWords } };
