import { contracts, type Job, jobs, type Sent } from '@fairlead/contracts';
import { Chance } from '../chance';
import { FIRST_DAY } from '../diary';
import { type Charterer, type ChartererCode, charterers } from '../facts/charterers';
import { VAT_RATE } from '../facts/company';
import { type Craft, fleet, pontoon, ships } from '../facts/fleet';
import { customers } from '../facts/parties';
import { type Ids, idsOf, type Sample } from '../sample';
import { LogBook } from './log-book';

type Days = [first: number, last: number];

/** The days of each of her jobs up to the latest, oldest first. */
function chartersOf({ code, latestJob }: Craft): Days[] {
  const chance = new Chance('charters', code);
  const charters = [latestJob];
  for (let [next] = latestJob; ;) {
    const last = next - chance.between(8, 34);
    next = last - chance.between(12, code === pontoon.code ? 80 : 30);
    if (next <= FIRST_DAY + 2) return charters;
    charters.unshift([next, last]);
  }
}

/** The first day of her longest time between two jobs. */
export function longestLayUp(craft: Craft): number {
  const charters = chartersOf(craft);
  const layUps = charters
    .slice(0, -1)
    .map(([, last], index) => ({ last, days: (charters[index + 1]?.[0] ?? 0) - last }));
  return layUps.reduce((longest, each) => (each.days > longest.days ? each : longest)).last + 1;
}

function ratesOf(
  { ids }: Sample,
  code: string,
  { dayRate, measure }: Charterer,
): Sent<typeof contracts.create>['rates'] {
  const hire = { kind: 'hire', assetId: ids.asset(pontoon.code), price: '950', per: 'day' } as const;
  return [
    { kind: 'day', activity: 'working', price: dayRate },
    { kind: 'day', activity: 'transit', percent: '100' },
    { kind: 'day', activity: 'standby', percent: '80' },
    { kind: 'day', activity: 'weather', percent: '60' },
    { kind: 'allowance', hours: '24' },
    ...(measure ? [{ kind: 'unit' as const, name: measure.name, unit: measure.unit, price: measure.price }] : []),
    ...(code === pontoon.worksFor ? [hire] : []),
  ];
}

async function enterContracts(sample: Sample): Promise<Ids> {
  const { accountant, diary, ids } = sample;
  const entered = [];
  for (const [code, charterer] of Object.entries<Charterer>(charterers)) {
    const { id } = await accountant.call(contracts.create, {
      title: charterer.contract,
      customerId: ids.customer(code),
      divisionId: ids.division(charterer.division),
      customerReference: `PO ${new Chance(code).between(4_500_000, 4_599_999)}`,
      endsOn: diary.date(charterer.endsIn),
      noticeDays: 60,
      ceiling: charterer.ceiling,
      taxRate: customers[code as ChartererCode].country === 'NL' ? VAT_RATE : '0',
      markupRate: '10',
      rates: ratesOf(sample, code, charterer),
    });
    entered.push({ id, code });
  }
  return idsOf(entered);
}

function planJob(sample: Sample, craft: Craft, contractId: string, [first, last]: Days, book?: LogBook): void {
  const { accountant, diary, ids } = sample;
  const run = ({ id, bookings }: Job): void => {
    const hire = { id, bookingId: bookings[0]?.id ?? '' };
    diary.on(first, 'morning', async () => {
      await accountant.call(jobs.start, { id });
      if (!book) await accountant.call(jobs.onHire, hire);
    });
    for (let day = first; day <= last; day++) book?.keep(day, id, day === first || day === last);
    if (!book) diary.on(last, 'evening', () => accountant.call(jobs.offHire, hire));
    diary.on(last + 2, 'morning', () => accountant.call(jobs.complete, { id }));
  };

  diary.on(Math.min(Math.max(first - 10, FIRST_DAY + 1), -2), 'morning', async () => {
    const title =
      craft === pontoon ? 'Pontoon hire' : new Chance(craft.code, first).pick(charterers[craft.worksFor].jobs);
    const bookings = [{ assetId: ids.asset(craft.code), basis: book ? 'logs' : 'hire' } as const];
    const days = { startsOn: diary.date(first), endsOn: diary.date(last) };
    run(await accountant.call(jobs.create, { title, contractId, ...days, bookings }));
  });
}

/** Each vessel's jobs, and the next one that she is booked for. Returns the contracts, by customer. */
export async function planCharters(sample: Sample): Promise<Ids> {
  const contract = await enterContracts(sample);
  for (const [index, craft] of fleet.entries()) {
    const ship = ships.find(({ code }) => code === craft.code);
    const book = ship && new LogBook(sample, ship);
    const next = Math.max(craft.latestJob[1], 0) + 4 + index;
    for (const days of [...chartersOf(craft), [next, next + 20] satisfies Days]) {
      planJob(sample, craft, contract(craft.worksFor), days, book);
    }
  }
  return contract;
}
