import type { CountLine } from '@fairlead/contracts';
import { type LineEditing, presentInstant, type RowRule } from '@fairlead/web-kit';
import { editingItemLines, type ItemLine, oneMore, scannedItem } from '../../../shared/inventory/item-lines';

/** A line of a count sheet as it is being filled in. Its `quantity` is what was counted. */
export interface TypedCount extends ItemLine {
  lotNumber: string;
  expiresOn: string;
  unitCost: string;
  /** When the quantity was last typed, so that a sheet sent later keeps its real times. */
  countedAt: string;
  /** What the sheet had for it when the form opened. Null for a line that was added here. */
  saved: { quantity: string; unitCost: string } | null;
}

export function typedCount(line: CountLine): TypedCount {
  const saved = { quantity: line.countedQuantity ?? '', unitCost: line.unitCost ?? '' };
  return {
    ...saved,
    saved,
    itemId: { id: line.itemId, label: line.itemName, detail: line.itemCode, unitCode: line.unitCode },
    lotNumber: line.lotNumber ?? '',
    expiresOn: line.expiresOn ?? '',
    countedAt: '',
  };
}

/** Only what was changed here is entered, so that two people can count different shelves on one sheet. */
export function sentCount({ saved, quantity, countedAt, ...line }: TypedCount, timeForAll: string): object {
  const isChanged = quantity !== (saved?.quantity ?? '') || (countedAt !== '' && quantity !== '');
  const isTracked = saved !== null || line.itemId?.tracking !== 'none';
  return {
    itemId: line.itemId,
    lotNumber: isTracked ? line.lotNumber : '',
    expiresOn: isTracked ? line.expiresOn : '',
    unitCost: line.unitCost === saved?.unitCost ? '' : line.unitCost,
    ...(isChanged && { countedQuantity: quantity, countedAt: timeForAll || countedAt, clear: quantity === '' }),
  };
}

const blank: TypedCount = {
  itemId: null,
  quantity: '',
  lotNumber: '',
  expiresOn: '',
  unitCost: '',
  countedAt: '',
  saved: null,
};

function isSameLine(a: TypedCount, b: TypedCount): boolean {
  return a.itemId?.id === b.itemId?.id && a.lotNumber.toLowerCase() === b.lotNumber.toLowerCase();
}

/** A count and its time go together, so of two counts of one line the user takes one whole. */
export const countRows: RowRule<TypedCount> = {
  key: ({ itemId, lotNumber }) => (itemId ? `${itemId.id} ${lotNumber.toLowerCase()}` : ''),
  name: ({ itemId, lotNumber }) => [itemId?.label, lotNumber].filter(Boolean).join(', '),
  whole: ({ quantity, unitCost }) => quantity + (unitCost && ` at ${unitCost}`),
};

/** A draft of release 0.1.0 holds every line of the sheet. */
export function isTyped({ saved, quantity, unitCost, countedAt }: TypedCount): boolean {
  return saved?.quantity !== quantity || saved.unitCost !== unitCost || countedAt !== '';
}

export const editingCounts: LineEditing<TypedCount> = {
  ...editingItemLines(blank, { quantity: 'counted', lotNumber: 'lot' }),
  isFixed: ({ saved }) => saved !== null,
  withPasted: (lines, pasted) => [
    ...lines.map((line) => {
      const { quantity = '' } = pasted.findLast((each) => isSameLine(each, line)) ?? {};
      return quantity === '' ? line : { ...line, quantity, countedAt: presentInstant() };
    }),
    ...pasted.filter((each) => !lines.some((line) => isSameLine(each, line))),
  ],
  fromScanned: async (code, linesNow) => {
    const tally = (index: number, line: TypedCount): { index: number; line: TypedCount } => ({
      index,
      line: { ...line, quantity: oneMore(line.quantity), countedAt: presentInstant() },
    });
    const ofLot = linesNow().findIndex(({ lotNumber }) => lotNumber.toLowerCase() === code.toLowerCase());
    const lotLine = linesNow()[ofLot];
    if (lotLine) return tally(ofLot, lotLine);

    const item = await scannedItem(code);
    if (!item) return undefined;
    const lines = linesNow();
    const own = lines.filter((line) => line.itemId?.id === item.id);
    // With several lots on the sheet, the barcode doesn't say which this is, so it gets a line that asks.
    const line = own.length === 1 ? own[0] : own.find(({ lotNumber }) => lotNumber === '');
    return line ? tally(lines.indexOf(line), line) : tally(lines.length, { ...blank, itemId: item });
  },
};
