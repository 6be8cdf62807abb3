import { type EventOf, policyFeed } from '@fairlead/contracts';
import { copyRows, Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { underPeriodLock } from '../books/period-lock';
import { companyOf } from '../costs/copies.listener';
import { matchPremiumsOfPolicies } from './premium-bills';
import { lockPolicies, restatePremiums } from './premium-costs';

type Changed = EventOf<typeof policyFeed>;

function copyOf({
  state: { lines: claims, insuredValues, ...policy },
}: Changed): Pick<Changed['state'], 'id' | 'version'> {
  const kept = {
    claims,
    insuredValues: Object.fromEntries(insuredValues.map(({ assetId, value }) => [assetId, value])),
  };
  return { ...policy, ...kept };
}

@Controller()
export class PoliciesListener {
  @Listens({ name: 'policies', feed: policyFeed, touches: ['Books'] })
  async follow(events: Changed[], work: UnitOfWork): Promise<void> {
    const { baseCurrency } = await companyOf(work);
    await lockPolicies(work);
    await underPeriodLock(work, events, async (changed, lock) => {
      const ids = changed.map(({ state }) => state.id);
      const coveredBefore = await work.db.query<{ id: string }[]>(
        'SELECT asset_ids[1] AS id FROM copied_policies WHERE id = ANY($1) AND cardinality(asset_ids) = 1',
        [ids],
      );
      await copyRows(work, 'copied_policies', changed.map(copyOf));
      const coveredAlone = changed.flatMap(({ state: { assetIds } }) => (assetIds.length === 1 ? assetIds : []));
      const assetIds = [...coveredAlone, ...coveredBefore.map(({ id }) => id)];
      const ledger = { work, lock, currency: baseCurrency };
      await restatePremiums(ledger, [...ids, ...(await matchPremiumsOfPolicies(ledger, ids))], assetIds);
    });
  }
}
