import { refused } from '@fairlead/service-kit';
import type { Bin } from './bin';

interface Moved {
  date: string;
  /** Set for a step from a device, which may arrive after a count that was taken later on the same day. */
  doneAboardAt?: string;
}

/** A posted count has set the book to what was on the shelf, so an earlier movement would now be taken twice. */
export function assertNotCounted({ balance, place }: Bin, { date, doneAboardAt }: Moved): void {
  const { countedOn, countedAt } = balance;
  if (countedOn === null || countedAt === null) return;
  const counted = `${place.itemCode} was counted in ${place.warehouseName} on ${countedOn}`;
  if (doneAboardAt && doneAboardAt < countedAt) {
    const remedy = 'Have the count reversed, and send this again.';
    throw refused('before-count', `${counted}, after this was done, and that count includes it. ${remedy}`);
  }
  if (date < countedOn) {
    const detail = `${counted}, and that count includes all that came before. Give that day or a later one.`;
    throw refused('before-count', detail, 'date');
  }
}
