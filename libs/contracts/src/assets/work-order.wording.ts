import type { FieldWording } from '../platform/field-wording';
import { noticeTemplate } from '../platform/notices';
import { inWords } from '../platform/sheets';
import type { CheckedStep, Deferral } from './work-order';

function checklistInWords(steps: CheckedStep[]): string {
  const worded = steps.map(({ text, result, reading, unit }) => {
    const outcome = [result?.replace('-', ' '), reading && `${reading} ${unit ?? ''}`.trim()].filter(Boolean);
    return outcome.length > 0 ? `${text} (${outcome.join(', ')})` : text;
  });
  return worded.join('; ');
}

function deferralsInWords(deferrals: Deferral[]): string {
  return deferrals.map(({ askedBy, reason, status }) => `${askedBy.name}: ${reason} (${status})`).join('; ');
}

export const workOrderFields: FieldWording = {
  of: ['work-order'],
  fields: { priority: inWords, failureCause: inWords, checklist: checklistInWords, deferrals: deferralsInWords },
};

interface Work {
  number: string;
  title: string;
  assetName: string;
}

type Asked = Work & Pick<Deferral, 'cancels' | 'toPriority' | 'status'> & { by: string };

function workInWords({ title, assetName }: Work): string {
  return `${title}, on ${assetName}`;
}

function wishInWords({ cancels, toPriority, number }: Asked): string {
  if (cancels) return `cancel ${number}`;
  return toPriority ? `lower the priority of ${number}` : `defer ${number}`;
}

export const workOrderNotices = {
  assigned: noticeTemplate('work-order.assigned', 'work-assigned', (work: Work & { assignee: string | null }) => ({
    title: `${work.number} ${work.assignee ? `is assigned to ${work.assignee}` : 'needs someone to do it'}`,
    detail: workInWords(work),
  })),
  partsArrived: noticeTemplate('work-order.parts-arrived', 'parts-arrived', (work: Work & { short: boolean }) => ({
    title: `${work.short ? 'Some' : 'The'} parts for ${work.number} have arrived`,
    detail: workInWords(work),
  })),
  awaitsSignOff: noticeTemplate('work-order.awaits-sign-off', 'approval-waiting', (work: Work) => ({
    title: `${work.number} is waiting for your sign-off`,
    detail: workInWords(work),
  })),
  inDoubt: noticeTemplate('work-order.in-doubt', 'work-in-doubt', (work: Work) => ({
    title: `The reading behind ${work.number} was corrected`,
    detail: workInWords(work),
  })),
  deferralAsked: noticeTemplate(
    'work-order.deferral-asked',
    'approval-waiting',
    (work: Asked & { reason: string }) => ({
      title: `${work.by} asks to ${wishInWords(work)}`,
      detail: `${workInWords(work)}: ${work.reason}`,
    }),
  ),
  deferralDecided: noticeTemplate('work-order.deferral-decided', 'approval-decided', (work: Asked) => ({
    title: `Your request to ${wishInWords(work)} was ${work.status} by ${work.by}`,
    detail: workInWords(work),
  })),
};
