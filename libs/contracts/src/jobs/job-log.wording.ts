import type { FieldWording } from '../platform/field-wording';
import { noticeTemplate } from '../platform/notices';
import { inWords } from '../platform/sheets';
import type { LoggedActivity, LoggedDial, LoggedQuantity } from './job-log';

function activitiesInWords(activities: LoggedActivity[]): string {
  const worded = activities.map(({ from, to, activity, jobNumber, remark }) =>
    [`${from} to ${to}`, activity.replace('-', ' '), jobNumber, remark].filter(Boolean).join(', '),
  );
  return worded.join('; ');
}

function quantitiesInWords(quantities: LoggedQuantity[]): string {
  return quantities
    .map(({ name, quantity, unit, jobNumber }) => [name, quantity, unit, jobNumber].filter(Boolean).join(' '))
    .join('; ');
}

function dialsInWords(dials: LoggedDial[]): string {
  return dials.map(({ name, value, unit }) => `${name} ${value} ${unit}`).join('; ');
}

function fuelInWords({ grade, ...figures }: Record<string, string | null> & { grade: string }): string {
  const given = Object.entries(figures).filter(([, figure]) => figure !== null && figure !== '0');
  return [
    inWords(grade),
    ...given.map((entry) => entry.join(' ').replace('openingPrice', 'opening price')).sort(),
  ].join(', ');
}

export const jobLogFields: FieldWording = {
  of: ['job-log'],
  fields: { activities: activitiesInWords, quantities: quantitiesInWords, dials: dialsInWords, fuel: fuelInWords },
};

export const jobLogNotices = {
  submitted: noticeTemplate(
    'job-log.submitted',
    'approval-waiting',
    ({ number, jobNumbers }: { number: string; jobNumbers: string }) => ({
      title: `${number} is waiting for approval`,
      detail: jobNumbers,
    }),
  ),
  sentBack: noticeTemplate(
    'job-log.sent-back',
    'approval-decided',
    ({ number, reason }: { number: string; reason: string | null }) => ({
      title: `${number} was sent back`,
      detail: reason ?? '',
    }),
  ),
};
