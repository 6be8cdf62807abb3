import { setImmediate as nextTurn } from 'node:timers/promises';
import { inWords, pageOfRecord, pages, printedDay } from '@fairlead/contracts';
import { clock, dayOf } from '@fairlead/service-kit';
import type { ICalEventData } from 'ical-generator';
import type { ExpiryEntity } from './expiry.entity';

/** Writing thousands takes seconds, so other requests are served in between. */
const EVENTS_AT_ONCE = 50;
const LAST_LINE = 'END:VCALENDAR';

function eventOf(
  { id, kind, title, opensOn, expiresOn, enteredAt, record }: ExpiryEntity,
  publicUrl: string,
): ICalEventData {
  return {
    id,
    allDay: true,
    start: dayOf(opensOn ?? expiresOn),
    // The format's end is the first day that is no longer part of the event.
    end: dayOf(expiresOn).plus({ days: 1 }),
    stamp: enteredAt,
    summary: opensOn ? title : `Expires: ${title}`,
    description: `${inWords(kind)}, valid through ${printedDay(expiresOn)}`,
    url: publicUrl + pageOfRecord(record),
  };
}

/** A calendar has no place for a note, so an entry of today says if some were left out. */
export async function toICalendar(
  expiries: readonly ExpiryEntity[],
  leftOut: number,
  publicUrl: string,
): Promise<string> {
  const { foldLines, ICalCalendar, ICalEvent } = await import('ical-generator');
  const calendar = new ICalCalendar({ name: 'Fairlead expiries', prodId: '//Fairlead//Expiries//EN' });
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

  const events: string[] = [];
  for (const expiry of expiries) {
    const written = events.push(foldLines(new ICalEvent(eventOf(expiry, publicUrl), calendar).toString()));
    if (written % EVENTS_AT_ONCE === 0) await nextTurn();
  }
  const frame = calendar.toString();
  return `${frame.slice(0, frame.lastIndexOf(LAST_LINE))}${events.join('')}${LAST_LINE}`;
}
