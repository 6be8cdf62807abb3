import type { FieldWording } from '../platform/field-wording';
import type { Job } from './job';

function overrideInWords({ by, reason }: NonNullable<Job['override']>): string {
  return `${by.name}: ${reason}`;
}

export const jobFields: FieldWording = { of: ['job'], fields: { override: overrideInWords } };
