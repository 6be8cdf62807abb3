import { printedDay } from '../platform/days-in-words';
import type { FieldWording } from '../platform/field-wording';
import type { FuelSurcharge, TariffEdition } from './tariff';

function editionInWords(edition: TariffEdition): string {
  const { validFrom, minimum, minimumMinutes, waitingPrice } = edition;
  const terms = [
    `by ${edition.sizeBy}, ${edition.timed}`.replaceAll('-', ' '),
    `${edition.firstMinutes} min and then each ${edition.furtherMinutes} min`,
    ...edition.bands.map(({ upTo, first, further }) => `up to ${upTo} at ${first} and ${further}`),
    minimumMinutes && `at least ${minimumMinutes} min`,
    minimum && `at least ${minimum}`,
    waitingPrice && `waiting ${waitingPrice} after ${edition.freeWaitingMinutes} min`,
    `cancellation ${edition.cancellationRate}% within ${edition.cancellationHours} h`,
    `night ${edition.nightRate}% from ${edition.nightFrom} to ${edition.nightTo}`,
    `weekend ${edition.weekendRate}% (${edition.weekendDays.join(', ')})`,
    `holiday ${edition.holidayRate}%`,
  ];
  return `${validFrom ? `From ${printedDay(validFrom)}` : 'From the start'}: ${terms.filter(Boolean).join(', ')}`;
}

export const tariffFields: FieldWording = {
  of: ['tariff'],
  fields: {
    editions: (editions: TariffEdition[]) => editions.map(editionInWords).join('; '),
    holidays: (dates: string[]) => dates.map(printedDay).join(', '),
    fuelSurcharges: (rows: FuelSurcharge[]) =>
      rows.map(({ from, rate }) => `${rate}% from ${printedDay(from)}`).join(', '),
  },
};
