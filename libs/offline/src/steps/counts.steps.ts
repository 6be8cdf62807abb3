import { type CountLine, type Input, type Item, pages, type StockCount, stockCounts } from '@fairlead/contracts';
import { assertFitsSheet, countLifecycle, inUtc } from '@fairlead/rules';
import { keptItems } from '../kept/purchasing.kept';
import { itemIdsOf, keptCounts, keptLots, keptStock } from '../kept/stores.kept';
import { keptWarehouses } from '../kept/warehouses.kept';
import { type StepContext, stepOf } from './step-definition';

type Entry = Input<typeof stockCounts.record>['lines'][number];

function keyOf({ itemId, lotNumber }: Pick<Entry, 'itemId' | 'lotNumber'>): string {
  return `${itemId} ${lotNumber?.toLowerCase() ?? ''}`;
}

/** The book's quantity at the time of counting is the ledger's to say. */
function blankLine(item: Item, lot: { lotNumber?: string | null; expiresOn?: string | null }): CountLine {
  const { lotNumber = null, expiresOn = null } = lot;
  return {
    ...{
      id: keyOf({ itemId: item.id, lotNumber }),
      itemId: item.id,
      itemCode: item.code,
      itemName: item.name,
      unitCode: item.unitCode,
    },
    ...{
      lotNumber,
      expiresOn,
      countedQuantity: null,
      countedAt: null,
      unitCost: null,
      bookQuantity: null,
      difference: null,
    },
  };
}

function linesToCount(
  { warehouseId, category, itemIds }: Input<typeof stockCounts.create>,
  step: StepContext,
): CountLine[] {
  const ofCategory = category ? itemIdsOf(category, step) : undefined;
  const onHand = step.rows(keptStock).filter((row) => row.warehouseId === warehouseId && Number(row.onHand) > 0);
  const items = (itemIds ?? onHand.map(({ itemId }) => itemId))
    .filter((id) => ofCategory?.has(id) ?? true)
    .map((id) => step.get(keptItems, id));
  const lines = items
    .sort((a, b) => a.code.localeCompare(b.code))
    .flatMap((item) => {
      if (item.tracking === 'none') return blankLine(item, {});
      const held = step
        .rows(keptLots)
        .filter((lot) => lot.itemId === item.id && lot.warehouseId === warehouseId && Number(lot.onHand) > 0);
      return held.map(({ number, expiresOn }) => blankLine(item, { lotNumber: number, expiresOn }));
    });
  assertFitsSheet({ lines }, 'category');
  return lines;
}

function putCount(count: StockCount, step: StepContext): StockCount {
  const countedLines = count.lines.filter(({ countedQuantity }) => countedQuantity !== null).length;
  const actions = countLifecycle.actionsFor(count, step.profile).filter((verb) => verb !== 'cancel');
  return step.put(keptCounts, { ...count, lineCount: count.lines.length, countedLines, actions });
}

function countTo(verb: 'record' | 'post', id: string, step: StepContext): StockCount {
  const count = step.get(keptCounts, id);
  countLifecycle.assertCan(verb, count);
  return count;
}

const page = ({ id }: StockCount): string => pages.stockCount(id);

export const create = stepOf(stockCounts.create, {
  title: ({ warehouseName }) => `Began a count of ${warehouseName}`,
  page,
  apply(input, step) {
    const { id: warehouseId, name: warehouseName, divisionId } = step.get(keptWarehouses, input.warehouseId);
    return putCount(
      {
        ...step.newRecord,
        ...{ number: 'New count', status: 'open', date: step.today, warehouseId, warehouseName, divisionId },
        ...{
          note: input.note ?? null,
          openedBy: step.doing.by,
          lines: linesToCount(input, step),
          lineCount: 0,
          countedLines: 0,
        },
        ...{ adjustmentId: null, adjustmentNumber: null, currency: step.currency, value: null },
      },
      step,
    );
  },
});

export const record = stepOf(stockCounts.record, {
  title: ({ warehouseName, countedLines, lineCount }) => `Counted ${countedLines} of ${lineCount} in ${warehouseName}`,
  page,
  merges: {
    read: stockCounts.get,
    asInput: ({ lines }: StockCount) => ({
      lines: lines.map(({ itemId, itemName, lotNumber, countedQuantity, countedAt }) => ({
        itemId,
        itemName,
        lotNumber,
        countedQuantity,
        countedAt,
      })),
    }),
    rows: {
      lines: {
        key: keyOf,
        name: ({ itemName, lotNumber }: Partial<CountLine>) =>
          [itemName ?? 'A line', lotNumber].filter(Boolean).join(', '),
        says: ({ clear, countedQuantity }: Entry) => (clear ? null : (countedQuantity ?? undefined)),
      },
    },
  },
  apply(input, step) {
    const count = countTo('record', input.id, step);
    const lines = new Map(count.lines.map((line) => [keyOf(line), line]));
    for (const entry of input.lines) {
      const line = lines.get(keyOf(entry)) ?? blankLine(step.get(keptItems, entry.itemId), entry);
      const countedQuantity = entry.clear ? null : entry.countedQuantity;
      const countedAt = countedQuantity ? inUtc(entry.countedAt ?? input.countedAt ?? step.now) : null;
      const counted =
        (entry.clear ?? false) || countedQuantity
          ? { countedQuantity: countedQuantity ?? null, countedAt, bookQuantity: null, difference: null }
          : {};
      lines.set(keyOf(entry), { ...line, ...counted, unitCost: entry.unitCost ?? line.unitCost });
    }
    const sheet = step.changed(count, { lines: [...lines.values()] });
    assertFitsSheet(sheet, 'lines');
    return putCount(sheet, step);
  },
});

export const post = stepOf(stockCounts.post, {
  title: ({ warehouseName }) => `Posted the count of ${warehouseName}`,
  page,
  counts: ({ warehouseId, lines }) => ({
    warehouseId,
    lines: lines.filter(({ countedQuantity }) => countedQuantity !== null),
  }),
  apply: ({ id }, step) => putCount(step.changed(countTo('post', id, step), { status: 'posted' }), step),
});
