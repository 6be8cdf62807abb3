import {
  delegations,
  goodsReceipts,
  notifications,
  purchaseOrders,
  requisitions,
  reservations,
  stockCounts,
  stockTransfers,
  vendorBills,
  vendorReturns,
  vendors,
  workOrders,
} from '@fairlead/contracts';
import { BASE_STORE, itemNamed, STEERING_PUMP } from './facts/catalogue';
import { office, type OfficeRole, VAT_RATE } from './facts/company';
import { BROKEN_DOWN, RUNS_HOT, ships } from './facts/fleet';
import type { Sample } from './sample';
import { linesOf, type Lot } from './tally';
import { until } from './waiting';
import { draftOrder, enterBill, pricedLines, receiveInFull, submitOrder } from './year/orders';
import { requestPermit, workUnderPermit } from './year/permits';
import { askToScrap } from './year/storekeeping';

const lotsOf = (quantities: Record<string, number>): Lot[] =>
  Object.entries(quantities).map(([name, quantity]) => ({ item: itemNamed(name), quantity }));

/** She can't sail until a pump is approved, received and fitted. The README's tour follows this story. */
async function breakDown(sample: Sample): Promise<void> {
  const { maintainer, diary, ids } = sample;
  const [itemId, warehouseId] = [ids.item(STEERING_PUMP.code), ids.warehouse(BROKEN_DOWN)];
  const { id: workOrderId } = await diary.asOn(-10, () =>
    maintainer.call(workOrders.create, {
      assetId: ids.asset(`${BROKEN_DOWN}-STG`),
      title: 'Renew the steering pump',
      description: 'Pump 1 has lost pressure, and there is metal in its filter. The surveyor wants it renewed.',
      priority: 'urgent',
      dueOn: diary.date(-4),
      assigneeId: ids.user('maintainer'),
      warehouseId,
      parts: [{ itemId, quantity: '1' }],
    }),
  );
  await diary.asOn(-1, () =>
    submitOrder(sample, {
      vendor: 'SEACOCK',
      warehouseId,
      workOrderId,
      note: 'She is off hire until this is fitted',
      lines: [{ itemId, quantity: '1', unitPrice: String(STEERING_PUMP.price) }],
    }),
  );
}

async function leaveWork(sample: Sample): Promise<void> {
  const { maintainer, masterOf, diary, ids } = sample;
  const raise = (asset: string, title: string, due: number): Promise<{ id: string }> =>
    diary.asOn(Math.min(due - 7, -2), () =>
      maintainer.call(workOrders.create, {
        assetId: ids.asset(asset),
        title,
        dueOn: diary.date(due),
        assigneeId: ids.user('maintainer'),
      }),
    );
  await raise('AVO-WIN', 'Winch brake slips at full load', -2);
  await maintainer.call(workOrders.start, await raise(`${RUNS_HOT}-MEP`, 'Clean the box cooler', 3));
  const { id } = await raise('GOD-DG2', 'Renew the exhaust lagging', 5);
  await masterOf('GOD').call(workOrders.defer, { id, toDate: diary.date(24), reason: 'She is on hire until then' });

  await workUnderPermit(sample, BROKEN_DOWN, ['isolation', 'Isolate the steering gear', 'Steering flat']);
  const tomorrow = diary.time(1, 9).toJSDate().toISOString();
  await requestPermit(sample, 'AVO', ['hot-work', 'Renew a section of bulwark rail', 'Aft deck'], tomorrow);
}

async function leaveOrdersToSign(sample: Sample): Promise<void> {
  const { approver, diary, ids } = sample;
  const towlines = pricedLines(sample, lotsOf({ 'HMPE towline, 52 mm': 120, 'Towing pennant, 20 m': 2 }));
  const { id } = await diary.asOn(-3, () =>
    submitOrder(sample, {
      vendor: 'HAWSER',
      assetId: ids.asset('AVO'),
      note: 'Her towline is at the end of its life',
      lines: towlines,
    }),
  );
  await diary.asOn(-2, () => approver.call(purchaseOrders.approve, { id, comment: 'Seen it. Agreed.' }));

  const suits = pricedLines(sample, lotsOf({ 'Immersion suit': 6, 'Lifejacket, 275 N': 8 }));
  await diary.asOn(-2, () =>
    submitOrder(sample, { vendor: 'LIFEBUOY', note: 'For the new technicians', lines: suits }),
  );
  const paint = pricedLines(sample, lotsOf({ 'Antifouling, red': 180, 'Topcoat, hull blue': 60 }));
  await draftOrder(sample, { vendor: 'BOOTTOP', note: 'For the next slipping', lines: paint });
}

/** One order is late, with a part of it sent back. Another was billed dearer than it was ordered. */
async function leaveDeliveries(sample: Sample): Promise<void> {
  const { accountant, approver, storekeeper, diary, ids } = sample;
  const approved = async (day: number, purchase: Parameters<typeof submitOrder>[1]): ReturnType<typeof submitOrder> => {
    const { id } = await diary.asOn(day, () => submitOrder(sample, purchase));
    return diary.asOn(day + 1, () => approver.call(purchaseOrders.approve, { id }));
  };

  const lights = pricedLines(sample, lotsOf({ 'LED floodlight, 150 W': 8 }));
  const late = await approved(-19, { vendor: 'BUSBAR', note: 'Deck lighting', lines: lights });
  const lines = late.lines.map(({ id }) => ({ orderLineId: id, acceptedQuantity: '4', rejectedQuantity: '1' }));
  const receipt = await diary.asOn(-8, () => storekeeper.call(goodsReceipts.post, { purchaseOrderId: late.id, lines }));
  await storekeeper.call(vendorReturns.post, {
    goodsReceiptId: receipt.id,
    outcome: 'replacement',
    reason: 'Water in the housing',
    lines: receipt.lines.map(({ id }) => ({ receiptLineId: id, quantity: '1' })),
  });

  const linings = pricedLines(sample, lotsOf({ 'Winch brake lining': 4 }));
  const dearer = await approved(-16, { vendor: 'SEACOCK', note: 'Spares for the winches', lines: linings });
  await diary.asOn(-5, () => receiveInFull(sample, dearer));
  await enterBill(sample, dearer, 1.12);

  await accountant.call(vendorBills.create, {
    vendorId: ids.vendor('MARRAM'),
    vendorNumber: 'LB-7731',
    assetId: ids.asset(BROKEN_DOWN),
    lines: [
      { description: 'Lay-by berth and shore power', quantity: '9', unit: 'day', unitPrice: '165', taxRate: VAT_RATE },
    ],
  });
}

async function leaveRequisitions({ masterOf, diary, ids }: Sample): Promise<void> {
  const ask = (day: number, vessel: string, note: string, wanted: Record<string, number>): Promise<{ id: string }> =>
    diary.asOn(day, () =>
      masterOf(vessel).call(requisitions.create, {
        warehouseId: ids.warehouse(vessel),
        neededBy: diary.date(day + 10),
        urgent: vessel === RUNS_HOT,
        note,
        lines: linesOf(ids.item, lotsOf(wanted)),
      }),
    );
  await ask(-2, 'AVO', 'For the next crew change', { 'Coverall, flame retardant, L': 4, 'Safety boots, size 43': 2 });
  await ask(-1, RUNS_HOT, 'The port engine runs hot', { 'Thermostat, KTA50-M2': 2, 'Coolant, premixed': 80 });
}

async function leaveStores(sample: Sample): Promise<void> {
  const { storekeeper, tally, diary, ids } = sample;
  const warehouseId = ids.warehouse(BASE_STORE);
  const found = lotsOf({ 'Bow shackle, 35 t': 1, 'Fire hose, 20 m': 1, 'Wire thimble, 32 mm': 2, 'Grease gun': 1 });
  const [held, ...sent] = linesOf(ids.item, tally.take(BASE_STORE, found));
  if (held) await storekeeper.call(reservations.create, { ...held, warehouseId, purpose: 'For the next rig move' });
  const route = { fromWarehouseId: warehouseId, toWarehouseId: ids.warehouse('AVO'), inTransit: true };
  await diary.asOn(-1, () => storekeeper.call(stockTransfers.post, { ...route, lines: sent }));

  await askToScrap(sample, { name: 'Mooring line, 8-strand, 40 mm', reason: 'Soaked in diesel', method: 'WASTE' });
  await storekeeper.call(stockCounts.create, {
    warehouseId,
    category: 'Paint',
    note: 'Yearly count of the paint locker',
  });
}

/** The year's notices are delivered only now, oldest first. So they have all come once that of a new requisition has. */
async function readOldNotices(sample: Sample): Promise<void> {
  const { buyer, masterOf, ids } = sample;
  const lines = linesOf(ids.item, lotsOf({ 'Needle scaler': 1 }));
  const { id } = await masterOf('CUR').call(requisitions.create, { warehouseId: ids.warehouse('CUR'), lines });
  await until(async () => (await buyer.call(notifications.list, { kind: 'requisition-open' })).total > 0);
  await buyer.call(requisitions.decline, { id, reason: 'Borrow the one from the workshop' });

  const everyone = [
    ...(Object.keys(office) as OfficeRole[]).map((role) => sample[role]),
    ...ships.map(({ code }) => sample.masterOf(code)),
  ];
  for (const person of everyone) await person.call(notifications.readAll, {});
}

/** Whatever the day of the week, each role finds something waiting. */
export async function leaveLooseEnds(sample: Sample): Promise<void> {
  const { approver, buyer, diary, ids } = sample;
  await readOldNotices(sample);
  for (const story of [leaveDeliveries, breakDown, leaveOrdersToSign, leaveRequisitions, leaveStores, leaveWork]) {
    await story(sample);
  }
  await buyer.call(vendors.hold, { id: ids.vendor('FLOTSAM'), reason: 'Sent shackles with no certificates' });
  await approver.call(delegations.create, {
    delegateId: ids.user('accountant'),
    startsOn: diary.date(20),
    endsOn: diary.date(34),
  });
}
