import { type CustomerQuoteRow, customerQuotes, MAX_PAGE_SIZE } from '@fairlead/contracts';
import { useCompanyClock, useMay, useRead } from '@fairlead/web-kit';
import { DateTime } from 'luxon';

/** A boat that a quote has in view. It does not hold her. */
export interface Pencil {
  id: string;
  assetId: string;
  assetName: string;
  startsAt: string;
  endsAt: string;
  quote: CustomerQuoteRow;
}

export function pencilsOf(quote: CustomerQuoteRow, zone: string): Pencil[] {
  const { harbourJob, startsOn, endsOn } = quote;
  const start = DateTime.fromISO(harbourJob?.startsAt ?? startsOn, { zone });
  const end = harbourJob
    ? start.plus({ minutes: harbourJob.minutes })
    : DateTime.fromISO(endsOn, { zone }).plus({ days: 1 });
  const span = { startsAt: start.toJSDate().toISOString(), endsAt: end.toJSDate().toISOString() };
  return quote.pencilled.map(({ id, name }) => ({ ...span, id: quote.id + id, assetId: id, assetName: name, quote }));
}

/** Those of the open quotes that touch some days, for someone who may see quotes. */
export function usePencils(days: { from: string; to: string }): { pencils: Pencil[]; more: boolean } {
  const { timeZone } = useCompanyClock();
  const asked = { ...days, pencilled: true, sort: 'startsOn', limit: MAX_PAGE_SIZE } as const;
  const { currentData: page } = useRead(customerQuotes.list, useMay()('contract.read') ? asked : undefined);
  return { pencils: page?.items.flatMap((quote) => pencilsOf(quote, timeZone)) ?? [], more: Boolean(page?.nextCursor) };
}
