import type { InsuranceKind } from '@fairlead/contracts';
import { decimal, plain, sum } from '@fairlead/money';
import { after } from '@fairlead/service-kit';
import type { Charge } from '../bill-matches/charges';
import type { Match } from '../bill-matches/matches';
import { readFuelLine } from '../fuel/fuel-lines';
import { splitPremium } from './spreading';

export interface Cover extends Record<'id' | 'number' | 'insurer' | 'kind' | 'from' | 'to' | 'premium', string> {
  assetIds: string[];
}

/** PostgreSQL reads this pattern too. */
export const PREMIUM_WORDS = /insur|premium|policy|p ?& ?i|h ?& ?m|hull (and|&) machinery|indemnity/i;
/** From anyone but the insurer, "premium" may as well be a grade of paint. */
const SAYS_INSURANCE = /insurance|p ?& ?i\b|\bh ?& ?m\b|hull (and|&) machinery|indemnity/i;
const SAYS_INSTALMENT = /premium|instal|renewal|quarter|half.year|month/i;
const NOT_A_PREMIUM = /deductible|excess|claim|survey|valuation|repair|\bfees?\b/i;
const KINDS_NAMED: [RegExp, InsuranceKind | 'cargo'][] = [
  [/p ?& ?i\b|indemnity/i, 'protection-and-indemnity'],
  [/\bh ?& ?m\b|\bhull\b/i, 'hull-and-machinery'],
  [/\bwar\b/i, 'war-risks'],
  [/loss of hire/i, 'loss-of-hire'],
  [/\bcargo\b/i, 'cargo'],
];

const [DAYS_BILLED_AHEAD, DAYS_BILLED_AFTER] = [21, 60];
const USUAL_INSTALMENTS = [2, 3, 4, 6, 10, 12];

function simplified(text: string): string {
  return ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;
}

/** What speaks for a policy, the strongest first. Undefined if that is too little to go by. */
function evidenceFor(charge: Charge, policy: Cover & Record<'billedFrom' | 'billedTo', string>): boolean[] | undefined {
  const { paysFor, description, date, assetId, jobId } = charge;
  if (assetId && !policy.assetIds.includes(assetId)) return undefined;
  const share = Number(charge.billed) / Number(policy.premium);
  const isWhole = Math.abs(share - 1) < 0.0001;
  const isLikely =
    Math.abs(share - 1) <= 0.25 ||
    [...USUAL_INSTALMENTS, policy.assetIds.length].some((count) => Math.abs(share * count - 1) < 0.01);
  const isInTime = date >= policy.billedFrom && date <= policy.billedTo;
  const isInsurer = simplified(charge.vendorName).startsWith(simplified(policy.insurer));
  const isQuoted =
    (PREMIUM_WORDS.test(description) || isInsurer) && simplified(description).includes(simplified(policy.number));
  const kinds = KINDS_NAMED.filter(([words]) => words.test(description)).map(([, kind]) => kind);
  if (!isQuoted && !paysFor && kinds.length > 0 && !kinds.some((kind) => kind === policy.kind)) return undefined;

  // A wrong match takes a real cost off the vessel, so it takes the words, or the insurer and the very amount.
  const saysInsurance = SAYS_INSURANCE.test(description);
  const isOnItsFace = isInsurer
    ? saysInsurance || SAYS_INSTALMENT.test(description)
      ? isInTime || isWhole
      : isInTime && isWhole
    : saysInsurance && (assetId ? isWhole || (isInTime && isLikely) : isWhole && isInTime);
  // Cover that is bought for one job is that job's own cost.
  const isEnough = paysFor ? isInTime || isWhole : !jobId && isOnItsFace;
  return isQuoted || isEnough ? [isQuoted, isWhole, isInTime, isLikely, isInsurer] : undefined;
}

/** Each charge that is a premium, with its policy. Of two that are as likely, the later one is taken. */
export function matchPremiums(charges: readonly Charge[], covers: readonly Cover[]): Match[] {
  const policies = covers.map((cover) => ({
    ...cover,
    billedFrom: after(cover.from, { days: -DAYS_BILLED_AHEAD }),
    billedTo: after(cover.to, { days: DAYS_BILLED_AFTER }),
  }));
  return charges.flatMap((charge) => {
    const { costId, assetId, billed, amount, paysFor, description } = charge;
    if (paysFor ? paysFor !== 'premium' : readFuelLine(charge).namesFuel || NOT_A_PREMIUM.test(description)) return [];
    const [best] = policies
      .flatMap((policy) => {
        const evidence = evidenceFor(charge, policy);
        return evidence ? { id: policy.id, rank: `${evidence.map(Number).join('')} ${policy.from} ${policy.id}` } : [];
      })
      .sort((a, b) => b.rank.localeCompare(a.rank));
    return best ? { costId, assetId, recordId: best.id, billed, amount } : [];
  });
}

/**
 * Each asset's part of a premium. What is billed takes the place of what is typed once too little of that is left for
 * another instalment. Credit notes always come off. Assets that are each billed by themselves bear their own bills.
 */
export function sharesOfPremium(
  typed: string,
  assets: readonly { id: string; value: string | null }[],
  matches: readonly Match[],
  currency: string,
): string[] {
  const total = (field: 'billed' | 'amount', which: (match: Match) => boolean = () => true): string =>
    plain(sum(matches.filter(which).map((match) => match[field])));
  const instalments = matches.map(({ costId }) => Number(total('billed', (match) => match.costId === costId)));
  const unbilled = decimal(typed).minus(total('billed'));
  const isAllBilled = matches.length > 0 && unbilled.lessThan(Math.min(...instalments) / 4);

  const own = assets.map(({ id }) => total('amount', ({ assetId }) => assetId === id));
  if (isAllBilled && !own.includes('0') && sum(own).equals(total('amount'))) return own;
  const premium = plain(sum([total('amount'), isAllBilled ? '0' : unbilled]));
  return splitPremium(
    premium,
    assets.map(({ value }) => value),
    currency,
  );
}
