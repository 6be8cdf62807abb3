import { Duration } from 'luxon';
import type { FieldWording } from '../platform/field-wording';
import { noticeTemplate } from '../platform/notices';
import type { AlarmCondition, Guard, Severity } from './alarms';

function lengthOf(seconds: number): string {
  if (seconds < 120) return `${seconds} s`;
  const length = Duration.fromObject({ seconds }, { locale: 'en' }).shiftTo('days', 'hours', 'minutes', 'seconds');
  return length.removeZeros().toHuman();
}

export function conditionInWords(condition: AlarmCondition): string {
  if (condition.kind === 'silence') return `Nothing heard for ${lengthOf(condition.seconds)}`;

  const { key, direction, raiseAt, clearAt, holdSeconds } = condition;
  const held = holdSeconds > 0 ? ` for ${lengthOf(holdSeconds)}` : '';
  const clears = clearAt === undefined ? '' : `, clear ${direction === 'above' ? 'below' : 'above'} ${clearAt}`;
  return `${key} ${direction} ${raiseAt}${held}${clears}`;
}

export function guardInWords({ key, direction, value }: Guard): string {
  return `while ${key} is ${direction} ${value}`;
}

export const alarmRuleFields: FieldWording = {
  of: ['alarm-rule'],
  fields: { condition: conditionInWords, guard: guardInWords },
};

export const alarmNotices = {
  raised: noticeTemplate(
    'alarm.raised',
    'alarm',
    ({ label, severity, detail }: { label: string; severity: Severity; detail: string }) => ({
      title: `${severity === 'critical' ? 'Critical alarm' : 'Alarm'}: ${label}`,
      detail,
    }),
  ),
};
