import { count } from '../marine/marine-rules';
import { atVersion, byId, moment, oneOf, percentage, plainDate, quantity } from '../platform/fields';
import { type ImportColumn, importKind, importOptions } from '../platform/imports';
import { masterColumns, masterOperations } from '../platform/masters';
import { command, query } from '../platform/operation';
import {
  ChargedTime,
  MAX_BOATS_ORDERED,
  MINUTES_IN_A_DAY,
  ShipMeasure,
  Tariff,
  TariffBandDraft,
  TariffDraft,
  TariffPrice,
} from './tariff';

const ownColumns: ImportColumn[] = [
  { header: 'Port or zone', field: 'area', aliases: ['port', 'zone'], hint: 'Where it holds' },
  { header: 'Currency', field: 'currency', hint: 'A code such as EUR. A new tariff is in the base currency' },
  { header: 'Valid from', field: 'validFrom', type: 'date', hint: 'A new first day adds an edition to a known tariff' },
];

const master = masterOperations({
  noun: 'tariff',
  service: 'billing',
  read: 'tariff.read',
  write: 'tariff.write',
  tags: ['Tariff'],
  record: Tariff,
  draft: TariffDraft,
  columns: masterColumns('tariff', ownColumns),
});

export const tariffs = {
  ...master,

  update: {
    ...master.update,
    summary: 'Change the fields sent of a tariff. validFrom names the edition, the latest unless given, or adds one',
  },

  removeEdition: command({
    summary: "Remove one of a tariff's editions. Jobs that it has priced keep their prices",
    path: '/tariffs/:id/remove-edition',
    subject: 'billing.tariff.remove-edition',
    access: 'tariff.write',
    input: atVersion.extend({ validFrom: plainDate.nullable() }),
    output: Tariff,
    touches: ['Tariff'],
  }),

  price: query({
    summary: 'Price a job by the edition that holds at its start, and show the working',
    path: '/tariffs/:id/price',
    subject: 'billing.tariff.price',
    access: 'tariff.read',
    input: byId.extend({
      size: quantity.describe("The served ship's gross tonnage or length, as the tariff goes by"),
      from: moment,
      to: moment,
      boats: count(1, MAX_BOATS_ORDERED).optional().describe('One when left out'),
      waitingMinutes: count(0, MINUTES_IN_A_DAY).optional().describe('The part of the time that each boat waited'),
      discountRate: percentage.optional(),
      cancelledAt: moment.optional().describe('Prices its cancellation at this time instead'),
    }),
    output: TariffPrice,
    shows: ['Tariff'],
  }),
};

function numberColumn(header: string, field: string, hint: string): ImportColumn {
  return { header, field, hint, type: 'number', percent: field.endsWith('Rate') };
}

export const tariffImport = importKind({
  name: 'tariffs',
  service: 'billing',
  access: 'tariff.write',
  exportedWith: 'tariff.read',
  touches: ['Tariff'],
  documentBy: 'code',
  columns: masterColumns('tariff', [
    ...ownColumns,
    numberColumn('Up to', 'upTo', 'One row for each band: its largest ship, this figure included'),
    numberColumn('First price', 'first', 'For the first period'),
    numberColumn('Further price', 'further', 'For each further period begun'),
    numberColumn('First minutes', 'firstMinutes', 'The length of the first period. One row of an edition may give it'),
    numberColumn('Further minutes', 'furtherMinutes', 'The length of each further period'),
    { header: 'Size by', field: 'sizeBy', type: 'word', hint: 'Gross tonnage or length' },
    { header: 'Timed', field: 'timed', type: 'word', hint: 'Under way to back, or made fast to let go' },
    numberColumn('Night %', 'nightRate', 'The surcharge at night'),
    numberColumn('Weekend %', 'weekendRate', 'The surcharge at the weekend'),
    numberColumn('Holiday %', 'holidayRate', 'The surcharge on a holiday'),
    numberColumn('Minimum minutes', 'minimumMinutes', 'The least time that is charged'),
    numberColumn('Minimum charge', 'minimum', 'The least that the time comes to'),
    numberColumn('Waiting price', 'waitingPrice', 'For each further period of waiting begun'),
    numberColumn('Free waiting minutes', 'freeWaitingMinutes', 'Waiting that is not charged'),
    numberColumn('Cancellation hours', 'cancellationHours', 'With less notice than this, a cancellation is late'),
    numberColumn('Cancellation %', 'cancellationRate', "The part of the first period's price that a late one costs"),
  ]),
  row: TariffDraft.omit({
    ...{ taxRate: true, validTo: true, holidays: true, fuelSurcharges: true },
    ...{ bands: true, nightFrom: true, nightTo: true, weekendDays: true },
  } as const)
    .partial({ firstMinutes: true, furtherMinutes: true })
    .extend({
      ...TariffBandDraft.shape,
      sizeBy: oneOf(ShipMeasure).optional(),
      timed: oneOf(ChargedTime).optional(),
    }),
  options: importOptions,
});
