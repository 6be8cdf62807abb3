import { type EventOf, type OrderStatus, stockTransferFeed } from '@fairlead/contracts';
import { plain, sum } from '@fairlead/money';
import { Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { followSupply, lockRequisitions, saveProgress } from './following';
import type { RequisitionEntity, SupplyLine } from './requisition.entity';

type Transfer = EventOf<typeof stockTransferFeed>['state'];

const AS_AN_ORDER: Record<Transfer['status'], OrderStatus> = {
  'in-transit': 'approved',
  'partly-received': 'partly-received',
  received: 'received',
  reversed: 'cancelled',
};

/** A transfer to the warehouse that asked takes a line that is still open. After that, only its later versions count. */
function followTransfer(requisition: RequisitionEntity, transfer: Transfer): void {
  const { id, number, version, status, toWarehouseId, lines } = transfer;
  if (toWarehouseId !== requisition.warehouseId) return;

  for (const line of requisition.wantedLines) {
    const moved = lines.filter(
      ({ requisitionLineId, itemId }) => requisitionLineId === line.id && itemId === line.itemId,
    );
    const known = requisition.supplies[line.id];
    const [first] = moved;
    if (!first || (known?.id === id ? known.version >= version : line.status !== 'open')) continue;

    const stage = AS_AN_ORDER[status];
    const delivered = stage === 'cancelled' ? '0' : plain(sum(moved.map(({ receivedQuantity }) => receivedQuantity)));
    const supply: SupplyLine = {
      kind: 'transfer',
      id,
      number,
      version,
      lineId: first.id,
      expectedOn: null,
      status: stage,
    };
    followSupply(requisition, line, supply, delivered);
  }
}

@Controller()
export class TransferListener {
  @Listens({ name: 'requisition-transfers', feed: stockTransferFeed, touches: ['Requisition'] })
  async follow(events: EventOf<typeof stockTransferFeed>[], work: UnitOfWork): Promise<void> {
    const requisitions = await lockRequisitions(
      work,
      events.flatMap(({ state }) => state.requisitionId ?? []),
    );
    for (const { state } of events) {
      const requisition = requisitions.find(({ id }) => id === state.requisitionId);
      if (requisition) followTransfer(requisition, state);
    }
    await saveProgress(work, requisitions);
  }
}
