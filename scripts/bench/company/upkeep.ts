import { assets, fitnessCertificates, meters, pmSchedules, type Vessel, workOrders } from '@fairlead/contracts';
import { type Company, dateOf, daysAgo, nth, SLICE } from './company';
import { inFirstSlice } from './copier';
import { makeAll } from './progress';

/** Each has a meter, a certificate and a yearly service. */
function makeEquipment({ admin }: Company, vessel: Vessel): Promise<string[]> {
  return makeAll('assets', SLICE.assets, async (index) => {
    const named = { code: inFirstSlice('A', index), name: inFirstSlice('Pump ', index) };
    const { id: assetId } = await admin.call(assets.create, { ...named, parentId: vessel.assetId });

    const meter = await admin.call(meters.create, { assetId, name: 'Running hours', unit: 'h' });
    for (const days of [300, 200, 100]) {
      await admin.call(meters.read, {
        id: meter.id,
        value: String(4000 - 10 * days),
        at: `${daysAgo(days)}T12:00:00Z`,
      });
    }
    const validity = { issuedOn: daysAgo(740), expiresOn: daysAgo(-20 * (index + 1)) };
    await admin.call(fitnessCertificates.create, { assetId, type: 'Load test', ...validity });
    await admin.call(pmSchedules.create, {
      assetId,
      title: 'Yearly service',
      mode: 'fixed',
      every: { count: 1, unit: 'year' },
      startOn: daysAgo(-60 - index),
    });
    return assetId;
  });
}

/** Nine work orders in ten are completed. */
export async function makeUpkeep(company: Company, vessel: Vessel): Promise<void> {
  const { admin } = company;
  const assetIds = await makeEquipment(company, vessel);
  await makeAll('work orders', SLICE.workOrders, async (index) => {
    const [assetId, title] = [nth(assetIds, index), inFirstSlice('Repair ', index)];
    const { id } = await admin.call(workOrders.create, { assetId, title, dueOn: dateOf(index, SLICE.workOrders) });
    if (index % 10 === 0) return;
    const labour = [{ worker: 'Engineer', hours: '4', rate: '58' }];
    await admin.call(workOrders.complete, { id, downtimeHours: '2', labour });
  });
}
