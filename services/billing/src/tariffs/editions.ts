import {
  DayOfWeek,
  type EditionDraft,
  MAX_TARIFF_BANDS,
  MAX_TARIFF_EDITIONS,
  printedDay,
  type TariffBand,
  type TariffEdition,
} from '@fairlead/contracts';
import { decimal, plain, toPrice } from '@fairlead/money';
import { assign, refused } from '@fairlead/service-kit';
import type { TariffEntity } from './tariff.entity';

const USUAL: TariffEdition = {
  validFrom: null,
  sizeBy: 'gross-tonnage',
  timed: 'under-way-to-back',
  firstMinutes: 0,
  furtherMinutes: 0,
  bands: [],
  minimumMinutes: null,
  minimum: null,
  waitingPrice: null,
  freeWaitingMinutes: 0,
  cancellationHours: 0,
  cancellationRate: '0',
  nightRate: '0',
  weekendRate: '0',
  holidayRate: '0',
  nightFrom: '18:00',
  nightTo: '06:00',
  weekendDays: ['saturday', 'sunday'],
};

function inOrder(bands: readonly TariffBand[], currency: string): TariffBand[] {
  if (bands.length > MAX_TARIFF_BANDS) {
    throw refused('too-many-bands', `A tariff holds at most ${MAX_TARIFF_BANDS} bands.`, 'bands');
  }
  const tidy = bands.map(({ upTo, first, further }, at) => {
    if (bands.slice(0, at).some((other) => decimal(other.upTo).equals(upTo))) {
      throw refused('duplicate-band', `Another band goes up to ${plain(upTo)} too. Keep one.`, `bands.${at}.upTo`);
    }
    return { upTo: plain(upTo), first: toPrice(first, currency), further: toPrice(further, currency) };
  });
  return tidy.sort((a, b) => decimal(a.upTo).comparedTo(b.upTo));
}

function tidied(edition: TariffEdition, currency: string): TariffEdition {
  const { minimum, waitingPrice } = edition;
  return {
    ...edition,
    bands: inOrder(edition.bands, currency),
    minimum: minimum && toPrice(minimum, currency),
    waitingPrice: waitingPrice && toPrice(waitingPrice, currency),
    cancellationRate: plain(edition.cancellationRate),
    nightRate: plain(edition.nightRate),
    weekendRate: plain(edition.weekendRate),
    holidayRate: plain(edition.holidayRate),
    weekendDays: DayOfWeek.options.filter((day) => edition.weekendDays.includes(day)),
  };
}

/** Changes the edition of that first day, or else the latest. A new one is as the latest in all that is left out. */
export function setEdition(tariff: TariffEntity, draft: Partial<EditionDraft>): void {
  const latest = tariff.editions.at(-1) ?? USUAL;
  const { validFrom = latest.validFrom } = draft;
  const present = tariff.editions.find((each) => each.validFrom === validFrom);
  const edition = tidied(assign({ ...(present ?? latest), validFrom }, draft), tariff.currency);
  for (const field of ['firstMinutes', 'furtherMinutes'] as const) {
    if (edition[field] === 0) throw refused('period-required', 'Give the length of the period in minutes.', field);
  }
  const editions = [...tariff.editions.filter((each) => each !== present), edition];
  if (editions.length > MAX_TARIFF_EDITIONS) {
    const detail = `A tariff keeps ${MAX_TARIFF_EDITIONS} editions. Remove its earliest first.`;
    throw refused('too-many-editions', detail, 'validFrom');
  }
  if (validFrom && tariff.validTo && tariff.validTo < validFrom) {
    const detail = `These prices begin on ${printedDay(validFrom)}. Give that day or a later one as the last.`;
    throw refused('ends-before-start', detail, 'validTo');
  }
  tariff.editions = editions.sort((a, b) => (a.validFrom ?? '').localeCompare(b.validFrom ?? ''));
}
