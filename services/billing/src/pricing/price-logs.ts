import { Activity, type BillableLog, type ContractRate, type Hire, inWords, printedDay } from '@fairlead/contracts';
import { type Decimal, decimal, sum, toAmount } from '@fairlead/money';
import { printedFigure } from '@fairlead/service-kit';
import { type EarnedLine, type Earning, oneSum, type Priced } from './earning';
import type { RateCard } from './rate-card';
import { converted } from './units';

export function logSource({ logId, jobId }: Pick<BillableLog, 'logId' | 'jobId'>): string {
  return `log ${logId} ${jobId}`;
}

/** The allowance is each vessel's own, for each calendar month. */
export function allowanceKey({ assetId, date }: Pick<BillableLog, 'assetId' | 'date'>): string {
  return `${assetId} ${date.slice(0, 7)}`;
}

function inHours(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, rest > 0 && `${rest} min`].filter(Boolean).join(' ');
}

function heading({ assetName, date }: BillableLog): string {
  return `${assetName}, ${printedDay(date)}`;
}

function rateFor(card: RateCard, { date, assetId }: BillableLog, activity: Activity): ContractRate | undefined {
  return card.find(`time ${activity}`, date, assetId);
}

/** What a minute earns, times 60 and times the day's length: day and hour rates then add up with nothing divided yet. */
function scaledPrice(card: RateCard, log: BillableLog, activity: Activity): Decimal | undefined {
  const rate = rateFor(card, log, activity);
  if (rate?.percent) return scaledPrice(card, log, 'working')?.times(rate.percent).dividedBy(100);
  return rate?.price ? decimal(rate.price).times(rate.kind === 'day' ? 60 : log.dayMinutes) : undefined;
}

function allowedMinutes(card: RateCard, log: BillableLog, used: number): number {
  const hours = card.find('allowance', log.date, log.assetId)?.hours;
  if (!hours || !rateFor(card, log, 'working')) return 0;
  return decimal(hours)
    .times(60)
    .floor()
    .minus(used)
    .clamp(0, log.minutes.maintenance ?? 0)
    .toNumber();
}

/** Sums the minutes at their rates, divides by the length of that day, and rounds once. */
function timeLine(card: RateCard, log: BillableLog, allowed: number): EarnedLine {
  const { working = 0, maintenance = 0 } = log.minutes;
  const paid = { ...log.minutes, working: working + allowed, maintenance: maintenance - allowed };
  const scaled = Activity.options.map(
    (activity) => scaledPrice(card, log, activity)?.times(paid[activity] ?? 0) ?? '0',
  );
  const amount = toAmount(sum(scaled).dividedBy(60 * log.dayMinutes), card.currency);

  const times = Activity.options.flatMap((activity) => {
    const minutes = log.minutes[activity];
    const paidPart = activity === 'maintenance' && allowed > 0 ? ` (${inHours(allowed)} under the allowance)` : '';
    return minutes ? `${inHours(minutes)} ${inWords(activity).toLowerCase()}${paidPart}` : [];
  });
  const length = log.dayMinutes === 1440 ? '' : `, of a ${inHours(log.dayMinutes)} day`;
  // A day is one line, so it goes where the rate of most of its time says.
  const [most = 'working'] = Activity.options.toSorted((a, b) => (paid[b] ?? 0) - (paid[a] ?? 0));
  const rate = [most, 'working' as const]
    .map((activity) => rateFor(card, log, activity))
    .find((each) => each?.accountId);
  return oneSum('log', `${heading(log)}: ${times.join(', ')}${length}`, amount, rate);
}

/** A quantity with no unit is taken to be in its rate's. */
function quantityLines(card: RateCard, log: BillableLog, gaps: Set<string>): EarnedLine[] {
  return log.quantities.flatMap(({ name, quantity: logged, unit }) => {
    if (decimal(logged).isZero()) return [];
    const rate = card.find(`unit ${name.toLowerCase()}`, log.date, log.assetId);
    if (!rate?.price) {
      gaps.add(`${name} has no unit rate, and is not charged.`);
      return [];
    }

    const asLogged = `${printedFigure(logged)} ${unit ?? ''}`;
    const quantity = unit && rate.unit ? converted(logged, unit, rate.unit) : logged;
    if (!quantity || decimal(quantity).isZero()) {
      gaps.add(`${heading(log)}: ${asLogged} of ${name} can't be converted to ${rate.unit ?? ''}, and is not charged.`);
      return [];
    }
    return {
      charge: 'quantity',
      description: `${heading(log)}: ${name}${quantity === logged ? '' : ` (${asLogged})`}`,
      quantity,
      unit: rate.unit,
      unitPrice: rate.price,
      accountId: rate.accountId ?? undefined,
    };
  });
}

function isOnHire(card: RateCard, { jobId, assetId, date }: BillableLog, hires: readonly Hire[]): boolean {
  const covers = ({ onHireOn, offHireOn }: Hire): boolean => onHireOn <= date && date <= (offHireOn ?? date);
  const isHired = hires.some((hire) => hire.jobId === jobId && hire.assetId === assetId && covers(hire));
  return isHired && card.find('hire', date, assetId) !== undefined;
}

interface Circumstances {
  /** The minutes of each allowance that invoices hold already. */
  allowanceUsed?: ReadonlyMap<string, number>;
  /** The time of plant on hire is paid by its hire, whatever its log says. */
  hires?: readonly Hire[];
}

/** Prices logs in date order, which is the order in which they use the maintenance allowance. */
export function priceLogs(
  card: RateCard,
  logs: readonly BillableLog[],
  { allowanceUsed, hires = [] }: Circumstances = {},
): Priced {
  const used = new Map(allowanceUsed);
  const gaps = new Set<string>();
  const inOrder = logs.toSorted((a, b) => a.date.localeCompare(b.date) || a.jobNumber.localeCompare(b.jobNumber));

  const earnings = inOrder.flatMap((log): Earning[] => {
    const { logId, jobId, jobNumber, assetId, assetName, date, approvedAt } = log;
    const lines = quantityLines(card, log, gaps);
    const earning = {
      source: logSource(log),
      date,
      jobId,
      jobNumber,
      assetId,
      assetName,
      log: { logId, jobId, approvedAt },
    };
    if (isOnHire(card, log, hires)) return [{ ...earning, lines }];

    const logged = Activity.options.filter((activity) => log.minutes[activity]);
    if (logged.length === 0 || !Activity.options.some((activity) => scaledPrice(card, log, activity))) {
      if (lines.length === 0) gaps.add(`No rate covers ${heading(log)}, so its log is left unbilled.`);
      return lines.length > 0 ? [{ ...earning, lines }] : [];
    }

    const key = allowanceKey(log);
    const minutes = allowedMinutes(card, log, used.get(key) ?? 0);
    used.set(key, (used.get(key) ?? 0) + minutes);
    for (const activity of logged.filter((each) => each !== 'maintenance' && !scaledPrice(card, log, each))) {
      gaps.add(`${inWords(activity)} has no rate, and is not charged.`);
    }
    return [{ ...earning, lines: [timeLine(card, log, minutes), ...lines], allowance: { key, minutes } }];
  });
  return { earnings, gaps: [...gaps] };
}
