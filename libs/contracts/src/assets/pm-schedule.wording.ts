import type { FieldWording } from '../platform/field-wording';
import { inWords } from '../platform/sheets';
import type { Every } from './pm-schedules';

export function everyInWords({ count, unit }: Every): string {
  return count === 1 ? unit : `${count} ${unit}s`;
}

export const scheduleFields: FieldWording = { of: ['pm-schedule'], fields: { priority: inWords, every: everyInWords } };
