import type { JobCost } from '@fairlead/contracts';
import { decimal, plain, toAmount } from '@fairlead/money';
import { type Earning, oneSum } from './earning';

export interface Cost extends JobCost {
  /** Set where the cost was met in the contract's own currency, and so needs no converting. */
  inOwnCurrency?: string;
}

export function costSource({ id, jobId }: Pick<Cost, 'id' | 'jobId'>): string {
  return `cost ${id} ${jobId}`;
}

interface Recharging {
  currency: string;
  /** Base currency for one unit of the contract's. */
  exchangeRate: string;
  markupRate: string;
}

export function priceCost(cost: Cost, { currency, exchangeRate, markupRate }: Recharging): Earning {
  const { date, jobId, jobNumber, assetId, assetName } = cost;
  const atCost = toAmount(cost.inOwnCurrency ?? decimal(cost.amount).dividedBy(exchangeRate), currency);
  const price = toAmount(decimal(markupRate).plus(100).times(atCost).dividedBy(100), currency);
  const terms = decimal(markupRate).isZero() ? 'at cost' : `at cost plus ${plain(markupRate)}%`;
  const lines = [oneSum('recharge', `${cost.description.slice(0, 250)}, ${terms}`, price)];
  return { source: costSource(cost), date, jobId, jobNumber, assetId, assetName, lines };
}
