import { type EventOf, policyFeed } from '@fairlead/contracts';
import { copyRows, Listens, select, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Any } from 'typeorm';
import { underPeriodLock } from '../books/period-lock';
import { companyOf } from '../costs/copies.entities';
import { CopiedPolicyEntity } from './copied-policy.entity';
import { matchPremiumsOfPolicies } from './premium-bills';
import { lockPolicies, restatePremiums } from './premium-costs';

type Changed = EventOf<typeof policyFeed>;

function copyOf({ state: { lines: claims, insuredValues, ...policy } }: Changed): CopiedPolicyEntity {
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
      const before = await select(work.db, CopiedPolicyEntity, { id: Any(ids) }).getMany();
      await copyRows(work, CopiedPolicyEntity, changed.map(copyOf));
      const versions = [...changed.map(({ state }) => state), ...before];
      const assetIds = versions.flatMap((policy) => (policy.assetIds.length === 1 ? policy.assetIds : []));
      const ledger = { work, lock, currency: baseCurrency };
      await restatePremiums(ledger, [...ids, ...(await matchPremiumsOfPolicies(ledger, ids))], assetIds);
    });
  }
}
