import { type FieldWording, findingInWords, type Kept } from '../platform/field-wording';
import { noticeTemplate } from '../platform/notices';
import { inWords } from '../platform/sheets';
import type { GasTest, PermitCheck } from './permits';

/** Why an atmosphere is not shown to be safe. */
export type GasFault = { gas: string } & (
  | { fault: 'not-measured' }
  | { fault: 'too-high'; reading: string; under: string; unit: string }
  | { fault: 'out-of-range'; reading: string; from: string; to: string }
  | { fault: 'no-limit'; reading: string }
);

export type KeptGasTest = Omit<GasTest, 'faults'> & { faults: Kept<GasFault>[] };

export const gasFaultInWords = findingInWords((found: GasFault): string => {
  switch (found.fault) {
    case 'not-measured':
      return `${found.gas} was not measured.`;
    case 'too-high':
      return `${found.gas} is ${found.reading}${found.unit}, and must be under ${found.under}${found.unit}.`;
    case 'out-of-range':
      return `${found.gas} is ${found.reading}%, and must be from ${found.from}% to ${found.to}%.`;
    case 'no-limit':
      return `${found.gas} is ${found.reading} ppm, and no limit is set for it.`;
  }
});

export function gasFaultsInWords(faults: readonly Kept<GasFault>[]): string {
  return faults.map(gasFaultInWords).join(' ');
}

function checklistInWords(checks: PermitCheck[]): string {
  return checks.map(({ text, answer }) => `${text} (${answer?.replace('-', ' ') ?? 'open'})`).join('; ');
}

function testsInWords(tests: KeptGasTest[]): string {
  return tests.map(({ faults }) => (faults.length > 0 ? `Failed: ${gasFaultsInWords(faults)}` : 'Passed.')).join(' ');
}

export const permitFields: FieldWording = {
  of: ['permit'],
  fields: { checklist: checklistInWords, gasTests: testsInWords },
};

type Work = Record<'number' | 'kind' | 'vesselName' | 'title', string>;

interface FailedTest extends Work {
  isSuspended: boolean;
  faults: Kept<GasFault>[];
  inside: string[];
}

export function permitInWords({ kind, vesselName, title }: Omit<Work, 'number'>): string {
  return `${inWords(kind)} on ${vesselName}: ${title}`;
}

function failureInWords({ faults, inside, ...work }: FailedTest): string {
  const stillInside = inside.length > 0 ? [`Still inside: ${inside.join(', ')}.`] : [];
  return [`${permitInWords(work)}.`, gasFaultsInWords(faults), ...stillInside].join(' ');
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
