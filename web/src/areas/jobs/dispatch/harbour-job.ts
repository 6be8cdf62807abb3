import { type BoatTimes, type HarbourOrder, inWords, type Job, Tap } from '@fairlead/contracts';
import { TIME_OF_TAP } from '@fairlead/rules';
import { formatQuantity, type Tone } from '@fairlead/web-kit';

export type Boat = Job['bookings'][number] & { times: BoatTimes };
export type HarbourJob = Omit<Job, 'bookings'> & { harbour: HarbourOrder; bookings: Boat[] };

/** A copy that a device took under an earlier release has no such field. */
export function isHarbourJob(job: Job): job is HarbourJob {
  return Boolean(job.harbour);
}

export function boatsOnDuty({ bookings }: HarbourJob): Boat[] {
  return bookings.filter(({ times }) => !times.stoodDown);
}

export function boatsLacking(job: HarbourJob): number {
  return job.actions.includes('assign') ? job.harbour.boats - boatsOnDuty(job).length : 0;
}

/** Fewer boats went than were ordered, so the job can't end by itself. */
export function isBackShortHanded(job: HarbourJob): boolean {
  const boats = boatsOnDuty(job);
  return boatsLacking(job) > 0 && boats.length > 0 && boats.every(({ times }) => times.backAt);
}

/** An order that was cancelled after a boat made fast still has her times to sign. */
export function hasServedShip({ bookings }: HarbourJob): boolean {
  return bookings.some(({ times }) => times.madeFastAt);
}

export function routeOf({ from, to }: HarbourOrder): string {
  return to ? `${from} to ${to}` : from;
}

export function sizeOf({ grossTonnage, lengthMetres }: Pick<HarbourOrder, 'grossTonnage' | 'lengthMetres'>): string {
  const measures = [
    grossTonnage && `${formatQuantity(grossTonnage)} GT`,
    lengthMetres && `${formatQuantity(lengthMetres)} m`,
  ];
  return measures.filter(Boolean).join(', ');
}

export function stateOfBoat({ times }: Boat): string {
  const last = Tap.options.findLast((tap) => times[TIME_OF_TAP[tap]]);
  return times.stoodDown ? 'Stood down' : inWords(last ?? 'assigned');
}

export function stateOfOrder(job: HarbourJob): [Tone, string] {
  const lacking = boatsLacking(job);
  if (lacking > 0) return ['waiting', `Needs ${lacking} ${lacking === 1 ? 'boat' : 'boats'}`];
  const states: Record<Job['status'], [Tone, string]> = {
    planned: ['neutral', 'Assigned'],
    active: ['moving', 'Under way'],
    completed: ['good', 'Done'],
    cancelled: ['neutral', 'Cancelled'],
  };
  return states[job.status];
}
