import { costs, fleetReports, invoices, journal, stock } from '@fairlead/contracts';
import { sum } from '@fairlead/money';
import { eventually } from '@fairlead/testing';
import fc from 'fast-check';
import { added } from '../reports/reading';
import { expectBooksToBalance } from '../books/balancing';
import type { Bookkeeper } from './bookkeeper';
import { DEEDS, Voyage } from './voyage';

const step = (deeds) =>
  fc.record({
    deed: fc.constantFrom(...deeds),
    count: fc.integer({ min: 1, max: 6 }),
    cents: fc.integer({ min: 1000, max: 9000 }),
    which: fc.nat(11),
  });

/** Each begins with stock that is received, issued, billed and returned. */
const stories = fc.noBias(
  fc
    .tuple(
      step(['order']),
      step(['receive']),
      step(['issue']),
      step(['bill']),
      step(['return']),
      fc.array(step(DEEDS), { minLength: 13, maxLength: 13 }),
    )
    .map(([goods, ...steps]) => [{ ...goods, which: 1 + (goods.which % 2) }, ...steps.flat()]),
);

export function correctionStories(office: Bookkeeper) {
  async function expectRowsToAddUp({ job }: Voyage) {
    const { admin } = office;
    const margin = await office.marginOf(job);
    const cost = sum([margin.services, margin.parts, margin.fuel]).toFixed(2);
    const inReport = (await admin.all(fleetReports.jobMargin, {})).find(({ id }) => id === job.jobId);
    expect([
      added(margin.costs, 'amount'),
      added(await admin.all(costs.rows, { vesselAssetId: job.assetId }), 'amount'),
      (await office.runningCostOf(job))?.cost ?? '0.00',
      sum([inReport.services, inReport.parts, inReport.fuel]).toFixed(2),
    ]).toEqual(Array(4).fill(cost));
  }

  /** What was recharged and what is on offer come to the cost plus 10%, but for a cent on each line. */
  async function expectToBeRechargedOnce({ job, contracts }: Voyage) {
    const { revenue, services, parts, fuel } = await office.marginOf(job);
    const offered = (await Promise.all(contracts.map(({ id }) => office.offered({ contractId: id })))).flat();
    const { total: invoiced } = await office.admin.call(invoices.list, { jobId: job.jobId });
    const excess = sum([revenue, ...offered]).minus(sum([services, parts, fuel]).times('1.1'));
    expect(excess.abs().toNumber()).toBeLessThanOrEqual(0.01 * (offered.length + 5 * invoiced));
  }

  test('whatever is done, the books hold, and correcting each entry gives the totals of entering it right', async () => {
    const done = new Set();
    async function play(steps) {
      const voyages = await Promise.all([false, true].map((isCareless) => Voyage.begin(office, isCareless)));
      for (const each of steps) {
        const [right, corrected] = await Promise.all(voyages.map((voyage) => voyage.play(each)));
        expect([each.deed, corrected]).toEqual([each.deed, right]);
        if (right) done.add(each.deed);
      }

      await eventually(async () => expect(await voyages[1].totals()).toEqual(await voyages[0].totals()));
      await expectRowsToAddUp(voyages[1]);
      await expectToBeRechargedOnce(voyages[1]);
      const { debit, credit } = (await office.admin.call(journal.lines, { limit: 1 })).totals;
      expect(debit).toBe(credit);
      await eventually(() => expectBooksToBalance(office.admin));
      expect(await office.balanceOf('stock')).toBe(
        (await office.admin.call(stock.balances, { limit: 1 })).totals.value,
      );
    }

    await fc.assert(fc.asyncProperty(stories, play), { seed: 18, numRuns: 3, endOnFailure: true });
    expect([...done].sort()).toEqual(DEEDS.toSorted());
  }, 240_000);
}
