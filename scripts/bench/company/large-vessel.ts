import { createHash } from 'node:crypto';
import {
  type Asset,
  assetImport,
  assets,
  assignments,
  type CrewMember,
  type ImportKind,
  itemImport,
  type Meter,
  meters,
  openingStockImport,
  pmSchedules,
  stock,
  type StockRow,
  units,
  users,
  type Vessel,
  warehouses,
  workOrders,
} from '@fairlead/contracts';
import { inDays, inParallel, type Member, PASSWORD, Seafaring } from '@fairlead/testing';
import { assertRight } from '../findings';

export const ASSETS = 500;
export const STOCK_LINES = 3000;

export interface LargeVessel {
  vessel: Vessel;
  master: { id: string; email: string };
  warehouseId: string;
  equipment: Asset[];
  gauges: Meter[];
  hands: CrewMember[];
  itemIds: string[];
}

export function times(count: number): number[] {
  return Array.from({ length: count }, (_, at) => at);
}

/** Text that compresses no better than a real name or serial does. */
export function scrawl(seed: string, length: number): string {
  return createHash('sha256').update(seed).digest('hex').slice(0, length).toUpperCase();
}

async function importRows(admin: Member, kind: ImportKind, header: string, rows: string[]): Promise<void> {
  await admin.import(kind, [header, ...rows].join('\n'));
}

async function stockHer(admin: Member, { assetId }: Vessel): Promise<Pick<LargeVessel, 'warehouseId' | 'itemIds'>> {
  const { id: warehouseId } = await admin.call(warehouses.create, { code: 'SHIP', name: 'Stores aboard', assetId });
  await admin.call(units.create, { code: 'PIECE', name: 'Piece' });
  const parts = times(STOCK_LINES).map(
    (at) => `P${at},Spare ${scrawl(`part ${at}`, 20)},PIECE,${scrawl(`maker ${at}`, 12)}`,
  );
  await importRows(admin, itemImport, "Code,Name,Unit,Maker's part number", parts);
  const onHand = times(STOCK_LINES).map((at) => `SHIP,P${at},${5 + (at % 37)},${1 + (at % 900)}.25`);
  await importRows(admin, openingStockImport, 'Warehouse,Item,Quantity,Unit cost', onHand);
  const rows = (await admin.all(stock.balances, { warehouseId })) as StockRow[];
  assertRight('Stock lines', rows.length, STOCK_LINES);
  return { warehouseId, itemIds: rows.map(({ itemId }) => itemId) };
}

/** Each asset has a schedule. She also has 20 meters, 100 open work orders and a crew of 12. */
export async function makeLargeVessel(admin: Member): Promise<LargeVessel> {
  const sea = new Seafaring({ admin });
  const vessel = await sea.soundVessel();
  const rows = times(ASSETS - 1).map(
    (at) => `E${at},Unit ${scrawl(`unit ${at}`, 16)},${vessel.code},${scrawl(`serial ${at}`, 12)}`,
  );
  await importRows(admin, assetImport, 'Code,Name,Parent,Serial', rows);
  const equipment = (await admin.all(assets.list, { withinId: vessel.assetId })) as Asset[];
  assertRight('Assets', equipment.length, ASSETS);

  const [gauges, hands]: [Meter[], CrewMember[]] = [[], []];
  await inParallel([...equipment.entries()], 4, async ([at, { id: assetId }]) => {
    const checklist = times(5).map((step) => ({ text: `Check ${scrawl(`check ${at} ${step}`, 24)}` }));
    const every = { count: 6, unit: 'month' } as const;
    await admin.call(pmSchedules.create, {
      assetId,
      title: 'Half-yearly service',
      mode: 'fixed',
      every,
      startOn: inDays(60),
      checklist,
    });
    if (at % 5 === 0) await admin.call(workOrders.create, { assetId, title: `Overhaul ${at}`, checklist });
    if (at % 25 === 0) gauges.push(await admin.call(meters.create, { assetId, name: 'Running hours', unit: 'h' }));
  });
  while (hands.length < 12) {
    const hand = await sea.qualified('AB');
    const { id } = await sea.trip(hand, vessel, [inDays(-3), inDays(30)]);
    await admin.call(assignments.signOn, { id, date: inDays(-3) });
    hands.push(hand);
  }

  const named = { email: 'master@example.com', firstName: 'Her', lastName: 'Master', password: PASSWORD };
  const master = await admin.call(users.create, { ...named, roles: ['master'], vesselAssetIds: [vessel.assetId] });
  return { vessel, master, equipment, gauges, hands, ...(await stockHer(admin, vessel)) };
}
