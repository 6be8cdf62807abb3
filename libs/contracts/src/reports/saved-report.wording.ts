import type { FieldWording } from '../platform/field-wording';
import type { MailSchedule } from './saved-reports';

export function filtersInWords(filters: Record<string, string>): string {
  return Object.entries(filters)
    .map(([name, value]) => `${name}: ${value}`)
    .join(', ');
}

function scheduleInWords({ every, format }: MailSchedule): string {
  return `Every ${every}, as ${format}`;
}

export const savedReportFields: FieldWording = {
  of: ['saved-report'],
  fields: { filters: filtersInWords, schedule: scheduleInWords },
};
