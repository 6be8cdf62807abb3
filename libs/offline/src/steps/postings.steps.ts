import {
  goodsReceipts,
  type NamedLots,
  pages,
  type PurchaseOrder,
  type ReceiptLine,
  type StockDocumentRow,
  stockIssues,
  type StockLine,
} from '@fairlead/contracts';
import { decimal, plain, sum } from '@fairlead/money';
import { assertLeftToReceive, refused } from '@fairlead/rules';
import { NotKept } from '../copy/copy-view';
import { keptJobs } from '../kept/jobs.kept';
import { keptAssets } from '../kept/maintenance.kept';
import { keptItems, keptOrders } from '../kept/purchasing.kept';
import { keptIssues, keptReceipts, keptStockSettings } from '../kept/stores.kept';
import { keptWarehouses } from '../kept/warehouses.kept';
import { type StepContext, stepOf, UNKNOWN_FIGURE } from './step-definition';

interface Heading {
  warehouseId: string;
  date?: string;
  note?: string | null;
}

/** Only the stock ledger can cost a posting, or say what it leaves on hand, so neither is guessed at here. */
function newPosting(number: string, { warehouseId, date, note = null }: Heading, step: StepContext): StockDocumentRow {
  const { name: warehouseName, divisionId } = step.get(keptWarehouses, warehouseId);
  if (date && date > step.latestDay)
    throw refused('future-date', `${date} is in the future. Give ${step.latestDay} or an earlier date.`, 'date');
  return {
    ...step.newRecord,
    ...{ number, date: date ?? step.today, warehouseId, warehouseName, divisionId, note },
    ...{ currency: step.currency, value: UNKNOWN_FIGURE, postedBy: step.doing.by, reversed: false, reversal: null },
  };
}

function uncosted(
  at: number,
  quantity: string,
  named: Partial<NamedLots>,
  { date }: StockDocumentRow,
): Omit<StockLine, `item${string}` | 'unitCode'> {
  const { lotNumber, serialNumbers, expiresOn = null } = named;
  const lots = lotNumber
    ? [{ number: lotNumber, expiresOn, quantity }]
    : (serialNumbers ?? []).map((number) => ({ number, expiresOn, quantity: '1' }));
  return { id: String(at), quantity, lots, unitCost: UNKNOWN_FIGURE, value: UNKNOWN_FIGURE, effectiveDate: date };
}

/** What is still to come follows the receipt, so that nobody aboard receives one delivery twice. */
function afterReceiving(order: PurchaseOrder, arrived: readonly ReceiptLine[]): PurchaseOrder {
  const lines = order.lines.map((line) => {
    const own = arrived.filter(({ orderLineId }) => orderLineId === line.id);
    return {
      ...line,
      receivedQuantity: plain(sum([line.receivedQuantity, ...own.map(({ acceptedQuantity }) => acceptedQuantity)])),
    };
  });
  const isComplete = lines.every(({ quantity, receivedQuantity }) => decimal(receivedQuantity).gte(quantity));
  const actions = order.actions.filter((verb) => verb === 'receive' && !isComplete);
  return { ...order, lines, actions, status: isComplete ? 'received' : 'partly-received' };
}

export const receive = stepOf(goodsReceipts.post, {
  title: ({ orderNumber, vendorName }) => `Received goods on ${orderNumber}, from ${vendorName}`,
  page: ({ id }) => pages.goodsReceipt(id),
  moves: (receipt) => receipt,
  apply(delivery, step) {
    const order = step.get(keptOrders, delivery.purchaseOrderId);
    const heading = newPosting('New receipt', { ...delivery, warehouseId: order.warehouseId }, step);
    const lines = delivery.lines.flatMap(({ orderLineId, acceptedQuantity, rejectedQuantity = '0', ...named }, at) => {
      const ordered = order.lines.find(({ id }) => id === orderLineId);
      if (!ordered) throw new NotKept();
      if (sum([acceptedQuantity, rejectedQuantity]).isZero()) return [];
      const { itemId, itemCode, itemName, stocked, factor, unitCode: orderUnitCode } = ordered;
      const item = step.find(keptItems, itemId);
      const tolerance = item?.receiptTolerance ?? step.find(keptStockSettings, '')?.receiptTolerance;
      if (tolerance !== undefined) {
        const name = `line ${order.lines.indexOf(ordered) + 1} (${itemCode ?? itemName})`;
        const line = { name, tolerance, quantity: ordered.quantity, received: ordered.receivedQuantity };
        assertLeftToReceive(line, acceptedQuantity, `lines.${at}.acceptedQuantity`);
      }
      if (item?.tracking === 'lot' && !named.lotNumber && Number(acceptedQuantity) > 0) {
        throw refused('lot-required', `${item.code} is tracked by lot. Give its lot number.`, `lines.${at}.lotNumber`);
      }
      return {
        ...uncosted(at, plain(decimal(acceptedQuantity).times(factor)), named, heading),
        ...{
          itemId,
          itemCode,
          itemName,
          unitCode: item?.unitCode ?? orderUnitCode,
          orderLineId,
          orderUnitCode,
          stocked,
        },
        ...{ acceptedQuantity, rejectedQuantity, returnedQuantity: '0' },
      };
    });
    if (lines.length === 0)
      throw refused('nothing-received', 'Every quantity is zero. Enter what was accepted or rejected.', 'lines');

    step.put(keptOrders, afterReceiving(order, lines));
    const { id: purchaseOrderId, number: orderNumber, vendorId, vendorName } = order;
    return step.put(keptReceipts, {
      ...heading,
      purchaseOrderId,
      orderNumber,
      vendorId,
      vendorName,
      deliveryNote: delivery.deliveryNote ?? null,
      lines,
    });
  },
});

export const issue = stepOf(stockIssues.post, {
  title: ({ lines: [first, ...others], warehouseName }) =>
    `Issued ${first?.quantity ?? ''} ${first?.unitCode ?? ''} of ${first?.itemName ?? ''}${others.length > 0 ? ` and ${others.length} more` : ''} from ${warehouseName}`,
  page: ({ id }) => pages.stockIssue(id),
  moves: (issued) => issued,
  apply(input, step) {
    const heading = newPosting('New issue', input, step);
    const lines = input.lines.map(({ itemId, quantity, unitId, ...named }, at) => {
      const { code, name, unitCode, units } = step.get(keptItems, itemId);
      const inStockUnits = plain(decimal(quantity).times(units.find((unit) => unit.unitId === unitId)?.factor ?? '1'));
      return {
        ...uncosted(at, inStockUnits, named, heading),
        itemId,
        itemCode: code,
        itemName: name,
        unitCode,
        returnedQuantity: '0',
      };
    });
    const asset = step.find(keptAssets, input.assetId ?? step.get(keptWarehouses, input.warehouseId).assetId);
    const job = step.find(keptJobs, input.jobId);
    const purpose = {
      assetId: asset?.id ?? null,
      assetName: asset?.name ?? null,
      jobId: job?.id ?? null,
      jobNumber: job?.number ?? null,
    };
    return step.put(keptIssues, { ...heading, ...purpose, workOrderId: null, lines });
  },
});
