import { type EventOf, harbourJobFeed } from '@fairlead/contracts';
import { copyRows, dateAt, Listens, loadByIds, Problem, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { ContractEntity } from '../contracts/contract.entity';
import { companyOf } from '../costs/copies.entities';
import { knownTariff } from '../tariffs/tariff.entity';
import {
  HARBOUR_LISTENER,
  HarbourChargeEntity,
  type HarbourJob,
  lockHarbourBilling,
  shareSource,
} from './harbour-charge.entity';
import { priceJob } from './price-job';

type State = EventOf<typeof harbourJobFeed>['state'];
type Pricing = Pick<HarbourChargeEntity, 'endedOn' | 'price' | 'taxRate' | 'obstacle'>;

/** A change of anything else, such as its payers, leaves the price as it was. */
function gistOf({ order, boats }: HarbourJob, contractId: string | null): object {
  const { grossTonnage, lengthMetres, startsAt, tariffId, cancelledAt, cancellationWaived, pricedAgainAt } = order;
  return {
    ...{ grossTonnage, lengthMetres, startsAt, tariffId, cancelledAt, cancellationWaived, pricedAgainAt, contractId },
    ordered: order.boats,
    boats: boats.map(({ assetId, times }) => ({ assetId, times })),
  };
}

async function pricingOf(work: UnitOfWork, { status, contractId }: State, job: HarbourJob): Promise<Pricing> {
  const { order, boats } = job;
  const endedAt =
    order.cancelledAt ??
    boats
      .flatMap(({ times }) => times.backAt ?? [])
      .sort()
      .at(-1);
  if (!endedAt || status === 'planned' || status === 'active') {
    return { endedOn: null, price: null, taxRate: '0', obstacle: null };
  }
  const { timeZone } = await companyOf(work);
  const tariff = await knownTariff(work, order.tariffId);
  const [contract] = await loadByIds(work.db, ContractEntity, contractId ? [contractId] : []);
  const ended = { endedOn: dateAt(endedAt, timeZone), taxRate: tariff.taxRate };
  // Until she is back from a cancelled order, it is open whether she is charged for her time or for the cancellation.
  const out = boats.find(({ times }) => times.underWayAt && !times.backAt);
  if (out) return { ...ended, price: null, obstacle: `${out.assetName} is still out. It is priced when she is back.` };
  if (contract && contract.currency !== tariff.currency) {
    const obstacle = `${tariff.name} is in ${tariff.currency}, and ${contract.number} no longer is. Change the order.`;
    return { ...ended, price: null, obstacle };
  }
  try {
    return { ...ended, price: priceJob(tariff, job, contract?.discountRate ?? '0', timeZone), obstacle: null };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { ...ended, price: null, obstacle: `${error.message} Then price the job again.` };
  }
}

/** Prices each harbour job as it ends. The master's tap does not wait for billing. */
@Controller()
export class HarbourJobsListener {
  @Listens({ name: HARBOUR_LISTENER, feed: harbourJobFeed, touches: ['Invoice'] })
  async price(events: EventOf<typeof harbourJobFeed>[], work: UnitOfWork): Promise<void> {
    for (const { state } of events) {
      const { id, harbour: order, lines = [], contractId } = state;
      if (!order) continue;
      await lockHarbourBilling(work);
      const boats = lines.flatMap(({ assetId, assetName, times }) =>
        times && !times.stoodDown ? { assetId, assetName: assetName ?? '', times } : [],
      );
      const job = { order, boats };
      const [kept] = await loadByIds(work.db, HarbourChargeEntity, [id]);
      const isAsPriced = kept?.price && isDeepStrictEqual(gistOf(kept.job, kept.contractId), gistOf(job, contractId));
      const { endedOn, price, taxRate, obstacle } = isAsPriced ? kept : await pricingOf(work, state, job);
      const isCharged = obstacle !== null || Number(price?.net) > 0;
      const sources = isCharged ? order.payers.map(({ customerId }) => shareSource(id, customerId)) : [];
      await copyRows(work, HarbourChargeEntity, [{ ...state, job, endedOn, price, taxRate, obstacle, sources }]);
    }
  }
}
