import { Duration } from 'luxon';
import { type FieldWording, findingInWords, type Kept } from '../platform/field-wording';
import { noticeTemplate } from '../platform/notices';
import type { AlarmCondition, Guard, Severity } from './alarms';

function lengthOf(seconds: number): string {
  if (seconds < 120) return `${seconds} s`;
  const length = Duration.fromObject({ seconds }, { locale: 'en' }).shiftTo('days', 'hours', 'minutes', 'seconds');
  return length.removeZeros().toHuman();
}

function conditionInWords(condition: AlarmCondition): string {
  if (condition.kind === 'silence') return `Nothing heard for ${lengthOf(condition.seconds)}`;

  const { key, direction, raiseAt, clearAt, holdSeconds } = condition;
  const held = holdSeconds > 0 ? ` for ${lengthOf(holdSeconds)}` : '';
  const clears = clearAt === undefined ? '' : `, clear ${direction === 'above' ? 'below' : 'above'} ${clearAt}`;
  return `${key} ${direction} ${raiseAt}${held}${clears}`;
}

function guardInWords({ key, direction, value }: Guard): string {
  return `while ${key} is ${direction} ${value}`;
}

interface Rule {
  condition: AlarmCondition;
  guard: Guard | null;
}

export function ruleInWords({ condition, guard }: Rule): string {
  return [conditionInWords(condition), ...(guard ? [guardInWords(guard)] : [])].join(', ');
}

/** Why an alarm was raised: the rule as it stood, and what was measured, if anything was. */
export interface AlarmCause extends Rule {
  measured?: { label: string; value?: number; unit: string };
}

export const alarmCauseInWords = findingInWords(({ measured, ...rule }: AlarmCause) => {
  if (!measured) return `${ruleInWords(rule)}.`;
  return `${measured.label} was ${`${String(measured.value)} ${measured.unit}`.trim()}. The rule: ${ruleInWords(rule)}.`;
});

export const alarmFields: FieldWording = { of: ['alarm'], fields: { detail: alarmCauseInWords } };

export const alarmRuleFields: FieldWording = {
  of: ['alarm-rule'],
  fields: { condition: conditionInWords, guard: guardInWords },
};

export const alarmNotices = {
  raised: noticeTemplate(
    'alarm.raised',
    'alarm',
    ({ label, severity, detail }: { label: string; severity: Severity; detail: Kept<AlarmCause> }) => ({
      title: `${severity === 'critical' ? 'Critical alarm' : 'Alarm'}: ${label}`,
      detail: alarmCauseInWords(detail),
    }),
  ),
};
