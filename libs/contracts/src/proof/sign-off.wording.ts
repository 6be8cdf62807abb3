import { printedDay } from '../platform/days-in-words';
import type { FieldWording } from '../platform/field-wording';
import { mailingInWords } from '../platform/mail';
import { noticeTemplate } from '../platform/notices';
import type { ShipServed, WorkPart } from './statement';

export function partInWords(part: WorkPart): string {
  const day = printedDay(part.date);
  switch (part.kind) {
    case 'day':
      return `${part.assetName}, ${day}`;
    case 'hire':
      return `Hire of ${part.assetName}, ${day} to ${printedDay(part.through)}`;
    case 'service':
      return `${part.assetName} served ${part.shipName}, ${day}`;
    case 'completion':
      return `Completed on ${day}`;
  }
}

/** What stands under the heading of a harbour job's part, each with its label. */
export function factsOfService({
  date,
  grossTonnage,
  lengthMetres,
  waitingMinutes,
  ...times
}: ShipServed): [string, string][] {
  const time = (at: string | null): string | null =>
    at && `${at.slice(11, 16)}${at.startsWith(date) ? '' : `, ${printedDay(at.slice(0, 10))}`}`;
  const facts = {
    'Gross tonnage': grossTonnage,
    Length: lengthMetres && `${lengthMetres} m`,
    'Under way': time(times.underWayAt),
    Waited: waitingMinutes > 0 ? `${waitingMinutes} min` : null,
    'Made fast': time(times.madeFastAt),
    'Let go': time(times.letGoAt),
    Back: time(times.backAt),
  };
  return Object.entries(facts).flatMap(([label, value]) => (value ? [[label, value]] : []));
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
