import { printedDay } from '../platform/days-in-words';
import type { FieldWording } from '../platform/field-wording';
import { mailingInWords } from '../platform/mail';
import { noticeTemplate } from '../platform/notices';
import type { WorkPart } from './statement';

export function partInWords(part: WorkPart): string {
  const day = printedDay(part.date);
  switch (part.kind) {
    case 'day':
      return `${part.assetName}, ${day}`;
    case 'hire':
      return `Hire of ${part.assetName}, ${day} to ${printedDay(part.through)}`;
    case 'completion':
      return `Completed on ${day}`;
  }
}

export const signingLinkFields: FieldWording = { of: ['signing-link'], fields: { sent: mailingInWords } };

export const signOffNotices = {
  disputed: noticeTemplate(
    'sign-off.disputed',
    'work-disputed',
    ({ name, jobNumber, comment }: { name: string; jobNumber: string; comment: string | null }) => ({
      title: `${name} disputes work on ${jobNumber}`,
      detail: comment ?? '',
    }),
  ),
};
