import {
  type Caller,
  holds,
  type Input,
  type Page,
  reaches,
  reachOf,
  type Requisition,
  type StockTransfer,
  type StockTransferRow,
  stockTransfers,
} from '@fairlead/contracts';
import { toAmount } from '@fairlead/money';
import {
  assign,
  type Call,
  filter,
  Handles,
  refused,
  type UnitOfWork,
  usable,
  withinSharedReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { assertNotFollowed } from '../ledger/follow-ups';
import { linesFrom } from '../ledger/given-lines';
import { Ledger } from '../ledger/ledger';
import { pagePosted, showPosted } from '../ledger/stock-documents.queries';
import { reverse } from '../reversals/reverse';
import { warehouseInReach } from '../warehouses/warehouse.entity';
import { assertStillWanted, lookUpRequisition } from './requested-goods';
import { StockTransferEntity, TransferLineEntity } from './stock-transfer.entity';
import { receiptsOfATransfer } from './transfer-receipt.entity';

const STATES = { 'under-way': ['in-transit', 'partly-received'], done: ['received', 'reversed'] };

const ofBothEnds = (column: string): string => `ARRAY[document.${column}, document.to_${column}]`;

@Controller()
export class StockTransferHandlers {
  @Handles(stockTransfers.post, lookUpRequisition)
  async post(
    input: Input<typeof stockTransfers.post>,
    work: UnitOfWork,
    requisition: Requisition | null,
  ): Promise<StockTransfer> {
    const { inTransit = false, requisitionId } = input;
    const from = await warehouseInReach(work, input.fromWarehouseId, 'fromWarehouseId');
    const to = usable(await warehouseInReach(work, input.toWarehouseId, 'toWarehouseId'), 'warehouse', 'toWarehouseId');
    if (from.id === to.id) throw refused('same-warehouse', 'Choose another warehouse to send it to.', 'toWarehouseId');

    const divisionId = from.divisionId ?? input.divisionId ?? to.divisionId;
    const transfer = assign(new StockTransferEntity().begin(work, { ...input, warehouse: from, divisionId }), {
      toWarehouseId: to.id,
      toWarehouseName: to.name,
      toDivisionId: to.divisionId ?? divisionId,
      toVesselAssetId: to.vesselAssetId,
      inTransit,
      requisitionId,
    });

    const lines = await linesFrom(work, TransferLineEntity, input.lines);
    lines.forEach((line, index) => assign(line, { requisitionLineId: input.lines[index]?.requisitionLineId }));
    if (requisition?.warehouseId === to.id) await assertStillWanted(work, requisition, lines);

    const places = [from, to].flatMap(({ id }) => lines.map(({ itemId }) => ({ itemId, warehouseId: id })));
    const ledger = await Ledger.lock(work, places);
    lines.forEach((line, index) => send(ledger, transfer, line, `lines.${index}.quantity`));
    transfer.settleStatus();
    return showTransfer(await ledger.post(transfer), work.caller);
  }

  @Handles(stockTransfers.reverse)
  async reverse(input: Input<typeof stockTransfers.reverse>, work: UnitOfWork): Promise<StockTransfer> {
    const transfer = await work.lock(StockTransferEntity, input);
    await assertNotFollowed(work, receiptsOfATransfer, transfer);
    if (!transfer.inTransit) await warehouseInReach(work, transfer.toWarehouseId);

    const carried = new Map(transfer.lines.map(({ id, valueInTransit }) => [id, valueInTransit]));
    const valueInTransit = toAmount('0', transfer.currency);
    for (const line of transfer.lines) assign(line, { receivedQuantity: '0', valueInTransit });
    transfer.status = 'reversed';
    await reverse(work, transfer, input, carried);
    return showTransfer(transfer, work.caller);
  }

  @Handles(stockTransfers.list)
  list(input: Input<typeof stockTransfers.list>, call: Call): Promise<Page<StockTransferRow>> {
    const { caller } = call;
    const query = call.db.createQueryBuilder(StockTransferEntity, 'document');
    withinSharedReach(query, caller, ofBothEnds('division_id'), ofBothEnds('vessel_asset_id'));
    filter(query, {
      'document.warehouse_id = :value OR document.to_warehouse_id = :value': input.warehouseId,
      'document.status = ANY(:value)': input.state && STATES[input.state],
      'document.requisition_id = :value': input.requisitionId,
    });
    const searched = ['document.warehouse_name', 'document.to_warehouse_name'];
    return pagePosted(call, query, input, searched, (transfer) => showTransfer(transfer, caller));
  }

  @Handles(stockTransfers.get)
  async get({ id }: Input<typeof stockTransfers.get>, call: Call): Promise<StockTransfer> {
    return showTransfer(await call.get(StockTransferEntity, id), call.caller);
  }
}

function send(ledger: Ledger, transfer: StockTransferEntity, line: TransferLineEntity, field: string): void {
  const warehouseId = transfer.toWarehouseId;
  if (transfer.inTransit) {
    ledger.takeOut(transfer, line, field, { boundFor: warehouseId });
    line.valueInTransit = line.value;
    return;
  }

  // Both legs take effect on one day, so that no day's total lacks the goods or has them twice.
  const { lastMovedOn } = ledger.binAt({ warehouseId, itemId: line.itemId }).balance;
  ledger.takeOut(transfer, line, field, { notBefore: lastMovedOn });
  ledger.takeIn(transfer, line, field, { kind: 'transfer-in', warehouseId, notBefore: line.effectiveDate });
  assign(line, { receivedQuantity: line.quantity, valueInTransit: toAmount('0', transfer.currency) });
}

export function showTransfer(transfer: StockTransferEntity, caller: Caller): StockTransfer {
  const worksAtStart = reaches(caller, reachOf(transfer));
  const worksAtEnd = reaches(
    caller,
    reachOf({ divisionId: transfer.toDivisionId, vesselAssetId: transfer.toVesselAssetId }),
  );
  const mayReceive = transfer.isUnderWay && holds(caller, 'stock-transfer.post') && worksAtEnd;
  const isUntouched = transfer.inTransit ? transfer.status === 'in-transit' : worksAtEnd;
  const shown = showPosted(transfer, caller, mayReceive ? ['receive'] : []);
  return {
    ...shown,
    fromWarehouseId: transfer.warehouseId,
    actions: shown.actions.filter((verb) => verb !== 'reverse' || (isUntouched && worksAtStart)),
  };
}
