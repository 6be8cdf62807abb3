import { z } from 'zod';
import { currencyCode } from '../identity/company';
import { count } from '../marine/marine-rules';
import { computed, figure, percentage, plainDate, quantity, text } from '../platform/fields';
import { Master, MasterDraft } from '../platform/masters';

export const MAX_TARIFF_BANDS = 50;
export const MAX_TARIFF_EDITIONS = 30;
export const MAX_BOATS_ORDERED = 10;
export const MINUTES_IN_A_DAY = 1440;

export const ShipMeasure = z.enum(['gross-tonnage', 'length'], 'Choose gross tonnage or length');
export type ShipMeasure = z.infer<typeof ShipMeasure>;

export const ChargedTime = z.enum(['under-way-to-back', 'made-fast-to-let-go'], 'Choose which time is charged');
export type ChargedTime = z.infer<typeof ChargedTime>;

export const DayOfWeek = z.enum(['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday']);
export type DayOfWeek = z.infer<typeof DayOfWeek>;

export const TariffBand = z.object({
  upTo: computed.describe('The largest ship in the band, this figure included'),
  first: computed.describe('For the first period'),
  further: computed.describe('For each further period begun'),
});
export type TariffBand = z.infer<typeof TariffBand>;

/** A tariff's prices from one day on. All prices are for one boat. */
export const TariffEdition = z.object({
  validFrom: plainDate.nullable().describe('Null holds for all days before the next edition'),
  sizeBy: ShipMeasure,
  timed: ChargedTime,
  firstMinutes: z.int(),
  furtherMinutes: z.int(),
  bands: z.array(TariffBand).describe('The smallest first'),
  minimumMinutes: z.int().nullable().describe('A shorter job is charged as if it had lasted this long'),
  minimum: computed.nullable().describe('The least that its time comes to, before surcharges'),
  waitingPrice: computed.nullable().describe('For each further period begun. Null charges waiting as any other time'),
  freeWaitingMinutes: z.int(),
  cancellationHours: z.int().describe('A cancellation with less notice than this is late'),
  cancellationRate: computed.describe("The percentage of the first period's price that a late one costs"),
  nightRate: computed.describe('A percentage, as are the next two. Only the highest applies'),
  weekendRate: computed,
  holidayRate: computed,
  nightFrom: z.string(),
  nightTo: z.string(),
  weekendDays: z.array(DayOfWeek),
});
export type TariffEdition = z.infer<typeof TariffEdition>;

export const FuelSurcharge = z.object({ from: plainDate, rate: computed.describe('A percentage') });
export type FuelSurcharge = z.infer<typeof FuelSurcharge>;

/** The fields of an edition are those of its latest. */
export const Tariff = Master.extend({
  area: z.string().nullable().describe('The port or zone'),
  currency: z.string(),
  taxRate: computed.describe('For a customer who has no contract'),
  validTo: plainDate.nullable(),
  holidays: z.array(plainDate),
  fuelSurcharges: z.array(FuelSurcharge).describe('Each holds until the next begins'),
  ...TariffEdition.shape,
  editions: z.array(TariffEdition).describe('The earliest first'),
});
export type Tariff = z.infer<typeof Tariff>;

const clockTime = z.string('Give a time such as 18:00').regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Give a time such as 18:00');
const surchargeRate = figure.refine((rate) => Number(rate) <= 1000, 'At most 1,000');

export const TariffBandDraft = z.object({ upTo: quantity, first: figure, further: figure });

export const EditionDraft = z.object({
  validFrom: plainDate.nullish(),
  sizeBy: ShipMeasure.optional().describe('Gross tonnage when left out'),
  timed: ChargedTime.optional().describe('From under way to back when left out'),
  firstMinutes: count(1, MINUTES_IN_A_DAY),
  furtherMinutes: count(1, MINUTES_IN_A_DAY),
  bands: z
    .array(TariffBandDraft)
    .min(1, 'Add at least one band')
    .max(MAX_TARIFF_BANDS, `A tariff holds at most ${MAX_TARIFF_BANDS} bands`),
  minimumMinutes: count(1, MINUTES_IN_A_DAY).nullish(),
  minimum: figure.nullish(),
  waitingPrice: figure.nullish(),
  freeWaitingMinutes: count(0, MINUTES_IN_A_DAY).optional(),
  cancellationHours: count(0, 720).optional(),
  cancellationRate: surchargeRate.optional(),
  nightRate: surchargeRate.optional(),
  weekendRate: surchargeRate.optional(),
  holidayRate: surchargeRate.optional(),
  nightFrom: clockTime.optional().describe('18:00 when left out'),
  nightTo: clockTime.optional().describe('06:00 when left out'),
  weekendDays: z.array(DayOfWeek).max(7).optional().describe('Saturday and Sunday when left out'),
});
export type EditionDraft = z.infer<typeof EditionDraft>;

export const TariffDraft = MasterDraft.extend({
  area: text(100).nullish().describe('The port or zone'),
  currency: currencyCode.optional(),
  taxRate: percentage.optional(),
  validTo: plainDate.nullish(),
  holidays: z.array(plainDate).max(500, 'At most 500 holidays').optional(),
  fuelSurcharges: z
    .array(z.object({ from: plainDate, rate: percentage }))
    .max(500, 'At most 500 rows')
    .optional(),
  ...EditionDraft.shape,
});
export type TariffDraft = z.infer<typeof TariffDraft>;

/** One step of a price. The amounts add up to it. */
export const PriceStep = z.object({ words: z.string(), amount: computed });
export type PriceStep = z.infer<typeof PriceStep>;

export const TariffPrice = z.object({
  currency: z.string(),
  boats: z.int(),
  steps: z.array(PriceStep).describe('For one boat'),
  working: z.string().describe('The steps as one line of text'),
  each: computed.describe('For one boat'),
  net: computed,
});
export type TariffPrice = z.infer<typeof TariffPrice>;
