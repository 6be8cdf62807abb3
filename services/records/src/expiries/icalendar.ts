import { inWords, pageOfRecord, pages, printedDay } from '@fairlead/contracts';
import { clock, dayOf } from '@fairlead/service-kit';
import type { ExpiryEntity } from './expiry.entity';

/** A calendar has no place for a note, so an entry of today says if some were left out. */
export async function toICalendar(
  expiries: readonly ExpiryEntity[],
  leftOut: number,
  publicUrl: string,
): Promise<string> {
  const { ICalCalendar } = await import('ical-generator');

  const events = expiries.map(({ id, kind, title, opensOn, expiresOn, enteredAt, record }) => ({
    id,
    allDay: true,
    start: dayOf(opensOn ?? expiresOn),
    // The format's end is the first day that is no longer part of the event.
    end: dayOf(expiresOn).plus({ days: 1 }),
    stamp: enteredAt,
    summary: opensOn ? title : `Expires: ${title}`,
    description: `${inWords(kind)}, valid through ${printedDay(expiresOn)}`,
    url: publicUrl + pageOfRecord(record),
  }));
  const calendar = new ICalCalendar({ name: 'Fairlead expiries', prodId: '//Fairlead//Expiries//EN', events });
  if (leftOut > 0) {
    calendar.createEvent({
      id: 'left-out',
      allDay: true,
      start: clock.now(),
      summary: `${leftOut} more expiries are not in this calendar`,
      description: `It holds the next ${expiries.length}. Fairlead lists them all.`,
      url: publicUrl + pages.expiryCalendar,
    });
  }
  return calendar.toString();
}
