import type { JobReference, OrderDraft, ProjectReference, WorkOrderReference } from '@fairlead/contracts';
import { assign, nextNumber, personOf, type UnitOfWork } from '@fairlead/service-kit';
import { vendorToBuyFrom } from '../vendors/vendor.entity';
import { type Destination, setDestination } from './destination';
import { takeStock } from './order-progress';
import { setBaseTotal, setTerms, setVendor } from './order-terms';
import { PurchaseOrderEntity } from './purchase-order.entity';

export interface Drafting extends Destination {
  draft: OrderDraft;
  /** Undefined where the input leaves it alone. */
  workOrder?: Pick<WorkOrderReference, 'id' | 'number'> | null;
  job?: JobReference | null;
  project?: Pick<ProjectReference, 'id' | 'number'> | null;
}

/** Makes an order a draft on these terms. All that it names must be in use today. */
export async function fillDraft(work: UnitOfWork, order: PurchaseOrderEntity, drafting: Drafting): Promise<void> {
  const { draft, workOrder, job, project, catalogue } = drafting;
  const { baseCurrency } = work.caller.company;
  assign(order, { status: 'draft', note: draft.note, jobId: job && job.id, jobNumber: job && job.number });
  assign(order, { projectId: project && project.id, projectNumber: project && project.number });
  if (workOrder !== undefined) {
    assign(order, { workOrderId: workOrder?.id ?? null, workOrderNumber: workOrder?.number ?? null });
  }

  const vendor = await vendorToBuyFrom(work, draft.vendorId);
  setVendor(order, vendor);
  // Prices that are there already stay in their currency, whoever the vendor becomes.
  order.currency = draft.currency ?? (order.version > 0 ? order.currency : (vendor.currency ?? baseCurrency));
  order.exchangeRate = order.currency === baseCurrency ? '1' : null;
  setDestination(work, order, drafting);
  setTerms(order, draft, catalogue);
  setBaseTotal(order, baseCurrency);
  takeStock(order);
}

/** A numbered draft, which has yet to be saved. */
export async function newDraft(work: UnitOfWork, drafting: Drafting): Promise<PurchaseOrderEntity> {
  const raisedBy = personOf(work.caller);
  const date = work.dateUpToToday(drafting.draft.date);
  const order = assign(new PurchaseOrderEntity(), { date, raisedBy, requesterIds: [raisedBy.id] });
  await fillDraft(work, order, drafting);
  order.number = await nextNumber(work, 'PO', date);
  return order;
}
