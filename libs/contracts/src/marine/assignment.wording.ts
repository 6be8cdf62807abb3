import type { FieldWording } from '../platform/field-wording';
import type { AssignmentOverride } from './assignments';

function overrideInWords({ by, reason, gaps }: AssignmentOverride): string {
  return `${by.name}: ${reason}. ${gaps.join(' ')}`;
}

export const assignmentFields: FieldWording = { of: ['assignment'], fields: { override: overrideInWords } };
