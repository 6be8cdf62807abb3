import { matchBunkersOfCosts } from '../fuel/bunker-bills';
import { matchPremiumsOfCosts } from '../premiums/premium-bills';
import type { Ledger } from './matches';

/** After bills with no order, or orders for services, have changed or gone to another vessel. Lock any orders first. */
export async function rematchCosts(ledger: Ledger, costIds: readonly string[]): Promise<void> {
  if (costIds.length === 0) return;
  await matchBunkersOfCosts(ledger, costIds);
  await matchPremiumsOfCosts(ledger, costIds);
}
