import { z } from 'zod';
import { Activity } from '../jobs/activities';
import { computed, figure, id, plainDate, text } from '../platform/fields';

export const RateKind = z.enum(
  ['day', 'hour', 'unit', 'allowance', 'hire', 'lump-sum', 'recurring'],
  'Choose a kind of rate',
);
export type RateKind = z.infer<typeof RateKind>;

export const RatePeriod = z.enum(['day', 'week', 'month', 'quarter', 'year'], 'Choose a period');
export type RatePeriod = z.infer<typeof RatePeriod>;

export const ContractRate = z.object({
  id,
  kind: RateKind,
  from: plainDate.nullable().describe("The contract's first day when null. A lump sum falls due on it"),
  to: plainDate.nullable(),
  assetId: id.nullable().describe('Null for any vessel or asset'),
  assetName: z.string().nullable(),
  accountId: id.nullable().describe('Where what it earns is booked. Null for the usual account'),
  activity: Activity.nullable(),
  name: z.string().nullable().describe('Of a lump sum or a recurring charge, or the quantity that logs record'),
  unit: z.string().nullable(),
  price: computed.nullable(),
  percent: computed.nullable().describe('Of the working rate, in place of a price'),
  hours: computed.nullable().describe('Of maintenance a month, for each vessel, paid at the working rate'),
  per: RatePeriod.nullable(),
  anchorOn: plainDate.nullable().describe('The day that periods count from. The first day when null'),
  inArrears: z.boolean().describe('A period is billed once it is over, and not on its first day'),
});
export type ContractRate = z.infer<typeof ContractRate>;

const RateFields = z.object({
  id: id.optional().describe('In a change: the rate that this one replaces'),
  kind: RateKind,
  from: plainDate.nullish(),
  to: plainDate.nullish(),
  assetId: id.nullish(),
  accountId: id.nullish(),
  activity: Activity.nullish(),
  name: text(100).nullish(),
  unit: text(20).nullish(),
  price: figure.nullish(),
  percent: figure.nullish(),
  hours: figure.refine((hours) => Number(hours) <= 744, 'A month has at most 744 hours').nullish(),
  per: RatePeriod.nullish(),
  anchorOn: plainDate.nullish(),
  inArrears: z.boolean().optional(),
});

export type RateField = Exclude<
  keyof ContractRate,
  'id' | 'kind' | 'from' | 'to' | 'assetId' | 'assetName' | 'accountId'
>;

/** What each kind of rate must say, and what it may. Its other fields are dropped. */
export const rateFields: Record<RateKind, { needs: RateField[]; may: RateField[] }> = {
  day: { needs: ['activity'], may: ['price', 'percent'] },
  hour: { needs: ['activity'], may: ['price', 'percent'] },
  unit: { needs: ['name', 'price'], may: ['unit'] },
  allowance: { needs: ['hours'], may: [] },
  hire: { needs: ['price', 'per'], may: [] },
  'lump-sum': { needs: ['name', 'price'], may: [] },
  recurring: { needs: ['name', 'price', 'per'], may: ['anchorOn', 'inArrears'] },
};

export const RateDraft = RateFields.superRefine((rate, context) => {
  const fault = (field: string, message: string): void => context.addIssue({ code: 'custom', path: [field], message });
  for (const field of rateFields[rate.kind].needs) if (!rate[field]) fault(field, 'Required');
  if (rate.from && rate.to && rate.to < rate.from) fault('to', "Can't be before its first day");
  if (rate.kind === 'recurring' && rate.per === 'day') fault('per', 'Choose a week or longer');
  if (rate.kind !== 'day' && rate.kind !== 'hour') return;
  if (Boolean(rate.price) === Boolean(rate.percent)) fault('price', 'Give either a price or a percentage');
  else if (rate.percent && rate.activity === 'working') fault('percent', 'The working rate needs a price');
});
export type RateDraft = z.infer<typeof RateDraft>;
