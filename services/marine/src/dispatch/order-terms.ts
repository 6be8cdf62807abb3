import {
  harbourCharges,
  type HarbourOrder,
  type HarbourOrderDraft,
  type HarbourTerms,
  USUAL_JOB_MINUTES,
} from '@fairlead/contracts';
import { plain, sum } from '@fairlead/money';
import { toTheMinute } from '@fairlead/rules';
import { assign, type Call, daysBetween, refused } from '@fairlead/service-kit';
import { isDeepStrictEqual } from 'node:util';
import type { HarbourJob } from './harbour-job';
import { rememberedShip } from './served-ships';

type Changes = Partial<HarbourOrderDraft>;
type Shares = NonNullable<HarbourOrderDraft['payers']>;
type Size = Pick<HarbourOrder, 'grossTonnage' | 'lengthMetres'>;

const FURTHEST_YEARS = 10;

export interface AgreedOrder extends Pick<HarbourTerms, 'contract' | 'customer'> {
  order: HarbourOrder;
}

/** A customer who was to pay it all hands that on to the one who takes their place. */
function sharesOf(changes: Changes, customerId: string, job?: HarbourJob): Shares {
  const kept = job?.harbour.payers ?? [];
  const paysItAll = kept.every((payer) => payer.customerId === job?.customerId);
  const shares = changes.payers ?? (paysItAll ? [] : kept);
  if (shares.length === 0) return [{ customerId, share: '100' }];

  const repeated = shares.findIndex(
    (payer, at) => shares.findIndex((each) => each.customerId === payer.customerId) < at,
  );
  if (repeated >= 0)
    throw refused('duplicate-payer', 'This payer has a share already.', `payers.${repeated}.customerId`);
  const total = sum(shares.map(({ share }) => share));
  if (total.equals(100)) return shares;
  throw refused('shares-not-whole', `The shares add up to ${plain(total)}%. Make that 100.`, 'payers');
}

/** Another ship never takes the size of the one that the order named before. */
async function sizeOf(changes: Changes, call: Call, before?: HarbourOrder): Promise<Size> {
  const { shipName } = changes;
  const isSameShip = !shipName || shipName.toLowerCase() === before?.shipName.toLowerCase();
  const last = isSameShip ? before : await rememberedShip(call, shipName);
  const measure = (field: keyof Size): string | null => {
    const given = changes[field];
    if (given) return plain(given);
    return given === null && isSameShip ? null : (last?.[field] ?? null);
  };
  return { grossTonnage: measure('grossTonnage'), lengthMetres: measure('lengthMetres') };
}

/** The order as it would be, once billing has said that it can be priced. */
export async function agreeOrder(changes: Changes, call: Call, job?: HarbourJob): Promise<AgreedOrder> {
  const before = job?.harbour;
  const customerId = changes.customerId ?? job?.customerId ?? '';
  const shares = sharesOf(changes, customerId, job);
  const size = await sizeOf(changes, call, before);
  const startsAt = toTheMinute(changes.startsAt ?? before?.startsAt ?? call.now);
  if (changes.startsAt && Math.abs(daysBetween(call.now, startsAt)) > FURTHEST_YEARS * 366) {
    throw refused('too-far-off', `That is over ${FURTHEST_YEARS} years from today. Check the year.`, 'startsAt');
  }
  const keepsTariff = changes.tariffId === undefined && customerId === job?.customerId;
  const { contract, customer, payers, tariffId, tariffName } = await call.ask(harbourCharges.terms, {
    ...{ ...size, startsAt, customerId },
    payerIds: shares.map((payer) => payer.customerId),
    tariffId: (keepsTariff ? before?.tariffId : changes.tariffId) ?? null,
    kept: job && {
      tariffId: job.harbour.tariffId,
      isSameService: isDeepStrictEqual({ ...before, ...size, startsAt }, before),
      customerIds: [job, ...job.harbour.payers].map((each) => each.customerId),
    },
  });

  const usual = {
    ...{ shipName: '', from: '', to: null, minutes: USUAL_JOB_MINUTES, boats: 1, customerReference: null },
    ...{ cancelledAt: null, cancellationWaived: false, pricedAgainAt: null },
  };
  const named = shares.map(({ customerId: id, share }, at) => ({
    customerId: id,
    customerName: payers[at]?.name ?? '',
    share: plain(share),
  }));
  const order: HarbourOrder = { ...usual, ...before, ...size, startsAt, tariffId, tariffName, payers: named };
  const { shipName, from, to, minutes, boats, customerReference } = changes;
  return { contract, customer, order: assign(order, { shipName, from, to, minutes, boats, customerReference }) };
}
