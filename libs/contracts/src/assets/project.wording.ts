import { during } from '../platform/days-in-words';
import type { FieldWording } from '../platform/field-wording';
import { noticeTemplate } from '../platform/notices';
import type { OverlappedBooking, Variation } from './project';

function variationsInWords(variations: Variation[]): string {
  return variations.map(({ title, amount, status }) => `${title}, ${amount} (${status})`).join('; ');
}

export const projectFields: FieldWording = { of: ['project'], fields: { variations: variationsInWords } };

export function bookingInWords({ jobNumber, from, to }: OverlappedBooking): string {
  return `${jobNumber ?? 'Another job'} ${during({ from, to })}`;
}

interface Asked {
  number: string;
  variation: Pick<Variation, 'title' | 'amount' | 'status'>;
  by: string;
}

interface Overlap {
  number: string;
  assetName: string;
  overruns: boolean;
  /** The first few. */
  bookings: OverlappedBooking[];
  count: number;
}

export const projectNotices = {
  variationAsked: noticeTemplate('project.variation-asked', 'approval-waiting', ({ number, variation, by }: Asked) => ({
    title: `${by} asks for a variation of ${number}`,
    detail: `${variation.title}, ${variation.amount}`,
  })),
  variationDecided: noticeTemplate(
    'project.variation-decided',
    'approval-decided',
    ({ number, variation, by }: Asked) => ({
      title: `Your variation of ${number} was ${variation.status} by ${by}`,
      detail: variation.title,
    }),
  ),
  overlaps: noticeTemplate(
    'project.overlaps',
    'project-overlaps',
    ({ number, assetName, overruns, bookings, count }: Overlap) => ({
      title: `${number} ${overruns ? 'overruns, and keeps' : 'takes'} ${assetName} out of service`,
      detail:
        count === 0
          ? 'Give it a new last day, or close it'
          : `It overlaps ${bookings.map(bookingInWords).join('; ')}${count > bookings.length ? ` and ${count - bookings.length} more` : ''}`,
    }),
  ),
};
