import { vendorBills } from '@fairlead/contracts';
import { Chance } from '../chance';
import { allDone, FIRST_DAY } from '../diary';
import { BASE_STORE, catalogue, levelsOf, type StockItem } from '../facts/catalogue';
import { VAT_RATE } from '../facts/company';
import { type Ship, ships } from '../facts/fleet';
import type { VendorCode } from '../facts/parties';
import type { Sample } from '../sample';
import { longestLayUp } from './charters';
import { buy, payWhenDue, pricedLines } from './orders';

/** The buyer has not looked at the shelves since, so some things are low. */
const LAST_ROUND = -12;
const ORDERS_IN_A_ROUND = 2;

/** Each week the base store is filled up from the vendors of whom most is needed. */
function planRestocking(sample: Sample): void {
  const { diary, tally } = sample;
  const onOrder = new Set<StockItem>();

  const orderFrom = (vendor: VendorCode, items: StockItem[]): Promise<void> => {
    const lots = items.map((item) => ({
      item,
      quantity: levelsOf(item, BASE_STORE).maximum - tally.of(BASE_STORE, item),
    }));
    for (const item of items) onOrder.add(item);
    return buy(sample, { vendor, note: 'Stock for the base store', lines: pricedLines(sample, lots) }, () => {
      tally.add(BASE_STORE, lots);
      for (const item of items) onOrder.delete(item);
    });
  };
  const round = (): Promise<void> => {
    const low = catalogue.filter(
      (item) => !onOrder.has(item) && tally.of(BASE_STORE, item) <= levelsOf(item, BASE_STORE).minimum,
    );
    const needs = [...new Set(low.map(({ vendor }) => vendor))]
      .map((vendor) => ({ vendor, items: low.filter((item) => item.vendor === vendor) }))
      .toSorted((a, b) => b.items.length - a.items.length);
    return allDone(needs.slice(0, ORDERS_IN_A_ROUND).map(({ vendor, items }) => orderFrom(vendor, items)));
  };
  for (const day of diary.every(7, FIRST_DAY + 3).filter((each) => each < LAST_ROUND)) {
    diary.on(diary.workday(day), 'morning', round);
  }
}

/** Her yearly slipping, and the work of specialists. Prices are for a hull of 30 metres. */
function planServices(sample: Sample, ship: Ship): void {
  const { diary, ids } = sample;
  const chance = new Chance('services', ship.code);
  const order = (day: number, vendor: VendorCode, note: string, work: Record<string, number>): void => {
    const lines = Object.entries(work).map(([description, price]) => ({
      description,
      quantity: '1',
      unitPrice: String(Math.round((price * ship.size[0] * chance.between(90, 115)) / 30_000) * 10),
    }));
    const terms = { warehouseId: ids.warehouse(ship.code), assetId: ids.asset(ship.code) };
    diary.on(diary.workday(day), 'morning', () => buy(sample, { ...terms, vendor, note, lines }));
  };

  order(Math.max(longestLayUp(ship) - 5, FIRST_DAY + 1), 'SLIPWAY', 'Yearly slipping', {
    'Slipping, and ten days on the slip': 9800,
    'Hull wash, blasting and antifouling': 16_500,
    'Propeller polish and shaft seals': 7400,
  });
  order(chance.between(-350, -40), 'PLIMSOLL', 'Class survey', { 'Annual survey of hull and machinery': 3600 });
  order(chance.between(-350, -40), 'LIFEBUOY', 'Safety equipment', {
    'Liferaft service': 1150,
    'Inspection of extinguishers and the CO2 system': 890,
  });
  order(chance.between(-350, -40), 'GUDGEON', 'Top-end overhaul', {
    'Overhaul of cylinder heads and injectors': 21_000,
  });
}

function planPortDues(sample: Sample, { code, grossTonnage }: Ship, first: number): void {
  const { accountant, approver, diary, ids } = sample;
  const enter = async (): Promise<void> => {
    const { id } = await accountant.call(vendorBills.create, {
      vendorId: ids.vendor('MARRAM'),
      vendorNumber: `HD-${diary.date()}-${code}`,
      assetId: ids.asset(code),
      lines: [
        {
          description: 'Harbour dues for the quarter',
          quantity: String(grossTonnage),
          unit: 'GT',
          unitPrice: '4.35',
          taxRate: VAT_RATE,
        },
      ],
    });
    diary.after(2, 'morning', async () => payWhenDue(sample, await approver.call(vendorBills.approve, { id })));
  };
  for (const day of diary.every(91, first)) diary.on(diary.workday(day), 'morning', enter);
}

export function planBuying(sample: Sample): void {
  planRestocking(sample);
  for (const [index, ship] of ships.entries()) {
    planServices(sample, ship);
    planPortDues(sample, ship, FIRST_DAY + 4 + 12 * index);
  }
}
