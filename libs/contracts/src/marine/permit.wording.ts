import type { FieldWording } from '../platform/field-wording';
import { noticeTemplate } from '../platform/notices';
import { inWords } from '../platform/sheets';
import type { GasTest, PermitCheck } from './permits';

function checklistInWords(checks: PermitCheck[]): string {
  return checks.map(({ text, answer }) => `${text} (${answer?.replace('-', ' ') ?? 'open'})`).join('; ');
}

function testsInWords(tests: GasTest[]): string {
  return tests.map(({ faults }) => (faults.length > 0 ? `Failed: ${faults.join(' ')}` : 'Passed.')).join(' ');
}

export const permitFields: FieldWording = {
  of: ['permit'],
  fields: { checklist: checklistInWords, gasTests: testsInWords },
};

type Work = Record<'number' | 'kind' | 'vesselName' | 'title', string>;

interface FailedTest extends Work {
  isSuspended: boolean;
  faults: string[];
  inside: string[];
}

export function permitInWords({ kind, vesselName, title }: Omit<Work, 'number'>): string {
  return `${inWords(kind)} on ${vesselName}: ${title}`;
}

function failureInWords({ faults, inside, ...work }: FailedTest): string {
  const stillInside = inside.length > 0 ? [`Still inside: ${inside.join(', ')}.`] : [];
  return [`${permitInWords(work)}.`, ...faults, ...stillInside].join(' ');
}

export const permitNotices = {
  requested: noticeTemplate('permit.requested', 'approval-waiting', (work: Work) => ({
    title: `${work.number} is waiting for your approval`,
    detail: permitInWords(work),
  })),
  decided: noticeTemplate(
    'permit.decided',
    'approval-decided',
    (work: Work & { outcome: 'approved' | 'rejected' }) => ({
      title: `${work.number} was ${work.outcome}`,
      detail: permitInWords(work),
    }),
  ),
  gasTestFailed: noticeTemplate('permit.gas-test-failed', 'gas-test-failed', (test: FailedTest) => ({
    title: `A gas test failed under ${test.number}${test.isSuspended ? ', which is suspended' : ''}`,
    detail: failureInWords(test),
  })),
};
