import {
  type Input,
  type MasterReference,
  type OrderDraft,
  type PurchaseOrder,
  purchaseOrders,
} from '@fairlead/contracts';
import {
  assertOwnDivision,
  assign,
  type Call,
  Handles,
  lookUpDivision,
  nextNumber,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { type Catalogue, type Contents, lookUpCatalogue, setContents } from './order-contents';
import { PurchaseOrderEntity } from './purchase-order.entity';
import { orderLifecycle } from './purchase-order.lifecycle';
import { showOrder } from './purchase-orders.queries';

type Changes = Input<typeof purchaseOrders.update>;

interface Named {
  catalogue: Catalogue;
  division: MasterReference | null;
}

interface Edit extends Named {
  contents: Contents;
  /** The look-ups hold for this version only. */
  version: number;
}

async function lookUpNamed(
  draft: Contents & Pick<OrderDraft, 'divisionId'>,
  call: Call,
  edited?: PurchaseOrderEntity,
): Promise<Named> {
  const [catalogue, division] = await Promise.all([lookUpCatalogue(draft, call), lookUpDivision(draft, call, edited)]);
  return { catalogue, division };
}

async function prepareEdit(changes: Changes, call: Call): Promise<Edit> {
  const order = await call.get(PurchaseOrderEntity, changes.id);
  const { vendorId = order.vendorId, warehouseId = order.warehouseId, lines = order.lines, divisionId } = changes;
  const contents = { vendorId, warehouseId, lines };
  const named = await lookUpNamed({ ...contents, divisionId }, call, order);
  return { ...named, contents, version: changes.version ?? order.version };
}

@Controller()
export class DraftingHandlers {
  @Handles(purchaseOrders.create, lookUpNamed)
  async create(draft: OrderDraft, work: UnitOfWork, named: Named): Promise<PurchaseOrder> {
    const { id, name, company } = work.caller;
    const order = assign(new PurchaseOrderEntity(), {
      date: work.dateUpToToday(draft.date),
      note: draft.note,
      currency: company.baseCurrency,
      raisedBy: { id, name },
      requesterIds: [id],
    });
    await setContents(work, order, draft, named.catalogue);
    setDivision(work, order, named);

    order.number = await nextNumber(work, 'PO', order.date);
    return showOrder(await work.save(order), work.caller);
  }

  @Handles(purchaseOrders.update, prepareEdit)
  async update({ id, date, note, divisionId }: Changes, work: UnitOfWork, edit: Edit): Promise<PurchaseOrder> {
    const order = await work.lock(PurchaseOrderEntity, { id, version: edit.version });
    orderLifecycle.assertCan('edit', order);

    const { warehouse } = edit.catalogue;
    const movesToADivision = warehouse?.id !== order.warehouseId && Boolean(warehouse?.divisionId);
    assign(order, { status: 'draft', date: date && work.dateUpToToday(date), note });
    await setContents(work, order, edit.contents, edit.catalogue);
    if (divisionId !== undefined || movesToADivision) setDivision(work, order, edit);

    return showOrder(await work.save(order), work.caller);
  }
}

/** The division that was chosen, or else the warehouse's. */
function setDivision(work: UnitOfWork, order: PurchaseOrderEntity, { division, catalogue }: Named): void {
  order.divisionId = division?.id ?? catalogue.warehouse?.divisionId ?? null;
  order.divisionName = division?.name ?? catalogue.warehouse?.divisionName ?? null;
  assertOwnDivision(work.caller, order.divisionId);
}
