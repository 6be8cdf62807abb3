import { dispatch, pages, tariffs } from '@fairlead/contracts';
import { type Company, Harbour, inDays, Seafaring } from '@fairlead/testing';

export async function harbourPages(given: Company) {
  const harbour = new Harbour(given);
  const tug = await new Seafaring(given).soundVessel([], { code: 'PLOVER', name: 'Harbour Plover', type: 'tug' });
  const { id: tariffId } = await harbour.tariff({
    ...{ area: 'Inner harbour', weekendRate: '50', waitingPrice: '90', holidays: ['2025-12-25'] },
    fuelSurcharges: [{ from: '2025-01-01', rate: '8' }],
  });
  await given.admin.call(tariffs.update, { id: tariffId, validFrom: inDays(30), nightRate: '25' });
  const ordered = (boats, days, time) => harbour.order(boats, { tariffId, startsAt: `${inDays(days)}T${time}:00Z` });
  const done = await ordered([tug], -1, '10:00');
  await harbour.run(done, tug);
  const next = await ordered([tug], 0, '12:00');
  await given.admin.call(dispatch.change, { id: next.id, boats: 2 });
  const tariff = pages.tariff(tariffId);
  return [
    tariff,
    `${tariff}/edit`,
    `${tariff}/new-prices`,
    pages.tariff('new'),
    pages.job(done.id),
    pages.job(next.id),
  ];
}
