import {
  type ScrapRequest,
  scrapRequests,
  stockAdjustments,
  stockCounts,
  stockIssues,
  stockTransfers,
} from '@fairlead/contracts';
import { Chance } from '../chance';
import { FIRST_DAY } from '../diary';
import { BASE_STORE, carriedBy, catalogue, fits, itemNamed, levelsOf } from '../facts/catalogue';
import { type Ship, ships } from '../facts/fleet';
import { routinesOf } from '../facts/upkeep';
import type { Sample } from '../sample';
import { linesOf } from '../tally';

/** A third of what is kept ashore never moves, as in any store. */
const movers = catalogue.filter((item) => !item.carried && !new Chance('dead', item.code).oneIn(3));

const scrapped = [
  {
    day: -290,
    name: 'Wire rope 6x36, 22 mm',
    reason: 'Rusted on the reel',
    method: 'METAL',
    buyer: 'Harbour Metals',
    proceeds: '85',
  },
  { day: -205, name: 'Topcoat, red', reason: 'Hardened in the tins', method: 'HAZARD', certificate: 'HW-20931' },
  { day: -130, name: 'Round sling, 5 t', reason: 'Failed the yearly inspection', method: 'WASTE' },
  {
    day: -55,
    name: 'Starter battery, AGM, 140 Ah',
    reason: 'Will not hold a charge',
    method: 'HAZARD',
    certificate: 'HW-21877',
  },
];

function planShipsStore({ diary, ids, tally, storekeeper, masterOf }: Sample, ship: Ship, first: number): void {
  const forServices = routinesOf(ship).flatMap(({ parts }) => parts);
  const consumables = carriedBy(ship).filter((item) => !forServices.includes(item));
  const warehouseId = ids.warehouse(ship.code);

  const draw = async (): Promise<void> => {
    const chance = new Chance('draw', ship.code, diary.day);
    const wanted = chance.some(7, consumables).map((item) => ({ item, quantity: item.draw * chance.between(1, 2) }));
    const lines = linesOf(ids.item, tally.take(ship.code, wanted));
    if (lines.length > 0)
      await masterOf(ship.code).call(stockIssues.post, { warehouseId, note: 'Used on board', lines });
  };
  const topUp = async (): Promise<void> => {
    const wanted = carriedBy(ship)
      .map((item) => ({ item, quantity: levelsOf(item, ship.code).maximum - tally.of(ship.code, item) }))
      .filter(({ item, quantity }) => quantity >= 2 * item.draw);
    const lots = tally.take(BASE_STORE, wanted);
    if (lots.length === 0) return;
    const route = { fromWarehouseId: ids.warehouse(BASE_STORE), toWarehouseId: warehouseId };
    await storekeeper.call(stockTransfers.post, {
      ...route,
      note: 'Stores for the crew change',
      lines: linesOf(ids.item, lots),
    });
    tally.add(ship.code, lots);
  };
  for (const day of diary.every(21, first)) diary.on(day, 'afternoon', draw);
  for (const day of diary.every(42, first + 8)) diary.on(diary.workday(day), 'evening', topUp);
}

async function issueFromBase({ diary, ids, tally, storekeeper }: Sample): Promise<void> {
  const chance = new Chance('issue', diary.day);
  const ship = chance.pick(ships);
  const hers = movers.filter((item) => fits(item, ship));
  const wanted = chance.some(4, hers).map((item) => ({ item, quantity: item.draw * chance.between(1, 2) }));
  const lines = linesOf(ids.item, tally.take(BASE_STORE, wanted));
  if (lines.length === 0) return;
  await storekeeper.call(stockIssues.post, {
    warehouseId: ids.warehouse(BASE_STORE),
    assetId: ids.asset(ship.code),
    lines,
  });
}

/** Nothing else moves the electrical shelves in the evening, so the tally is what they hold, but for one lost piece. */
async function countShelves({ diary, ids, tally, storekeeper }: Sample): Promise<void> {
  const items = catalogue.filter(
    ({ category, carried, name }) => category === 'Electrical' && !carried && !name.includes('battery'),
  );
  const sheet = { warehouseId: ids.warehouse(BASE_STORE), itemIds: items.map(({ code }) => ids.item(code)) };
  const { id } = await storekeeper.call(stockCounts.create, {
    ...sheet,
    note: 'Quarterly count of the electrical shelves',
  });

  tally.take(BASE_STORE, [{ item: new Chance('count', diary.day).pick(items), quantity: 1 }]);
  const lines = items.map((item) => ({
    itemId: ids.item(item.code),
    countedQuantity: String(tally.of(BASE_STORE, item)),
  }));
  await storekeeper.call(stockCounts.record, { id, lines });
  await storekeeper.call(stockCounts.post, { id });
}

export async function askToScrap(
  { ids, tally, storekeeper }: Sample,
  { name, reason, method }: { name: string; reason: string; method: string },
): Promise<ScrapRequest | undefined> {
  const item = itemNamed(name);
  const lines = linesOf(ids.item, tally.take(BASE_STORE, [{ item, quantity: item.draw }]));
  if (lines.length === 0) return undefined;
  const terms = { warehouseId: ids.warehouse(BASE_STORE), disposalMethodId: ids.disposalMethod(method) };
  return storekeeper.call(scrapRequests.create, { ...terms, reason, lines });
}

function planScrap(sample: Sample): void {
  const { diary, approver, storekeeper } = sample;
  for (const { day, name, reason, method, ...disposal } of scrapped) {
    diary.on(diary.workday(day), 'afternoon', async () => {
      const { id } = (await askToScrap(sample, { name, reason, method })) ?? {};
      if (!id) return;
      diary.after(1, 'morning', () => approver.call(scrapRequests.approve, { id }));
      diary.after(12, 'morning', () => storekeeper.call(scrapRequests.dispose, { id, ...disposal }));
    });
  }
}

async function correctBook({ ids, tally, storekeeper }: Sample): Promise<void> {
  const found = [{ item: itemNamed('Bow shackle, 17 t'), quantity: 2 }];
  const terms = { warehouseId: ids.warehouse(BASE_STORE), note: 'Came back from the pontoon with no paperwork' };
  await storekeeper.call(stockAdjustments.post, { ...terms, reason: 'found', lines: linesOf(ids.item, found) });
  tally.add(BASE_STORE, found);
}

export function planStorekeeping(sample: Sample): void {
  const { diary } = sample;
  for (const [index, ship] of ships.entries()) planShipsStore(sample, ship, FIRST_DAY + 1 + 3 * index);
  for (const day of diary.every(7, FIRST_DAY + 2))
    diary.on(diary.workday(day), 'afternoon', () => issueFromBase(sample));
  for (const day of diary.every(91, FIRST_DAY + 60))
    diary.on(diary.workday(day), 'evening', () => countShelves(sample));
  diary.on(diary.workday(-75), 'afternoon', () => correctBook(sample));
  planScrap(sample);
}
