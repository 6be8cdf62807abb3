import { type Input, type Requisition, type RequisitionDraft, requisitions } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import {
  assign,
  type Call,
  conflict,
  forbidden,
  Handles,
  measure,
  nextNumber,
  personOf,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { type Destination, lookUpDestination, setDestination } from '../purchase-orders/destination';
import { openLines } from './open-lines';
import { RequisitionEntity, RequisitionLineEntity } from './requisition.entity';
import { isUntouched, mayChange, showRequisition } from './requisitions.queries';

type Changes = Input<typeof requisitions.update>;

/** The look-ups hold for this version only. */
type Edit = Destination & { version: number };

async function prepareEdit(changes: Changes, call: Call): Promise<Edit> {
  const requisition = await call.get(RequisitionEntity, changes.id);
  const { warehouseId = requisition.warehouseId, lines = [], version = requisition.version } = changes;
  return { ...(await lookUpDestination({ ...changes, warehouseId, lines }, call, requisition)), version };
}

function linesFor(lines: RequisitionDraft['lines'], { catalogue }: Destination): RequisitionLineEntity[] {
  const items = new Map(catalogue.items.map((item) => [item.id, item]));
  return lines.map(({ itemId, description, quantity }, index) => {
    const line = assign(new RequisitionLineEntity(), { itemName: description ?? '', quantity: plain(quantity) });
    if (!itemId) return line;

    const item = usable(items.get(itemId), 'item', `lines.${index}.itemId`);
    const { unitCode } = measure(item, undefined, quantity, `lines.${index}.quantity`);
    return assign(line, { itemId, itemCode: item.code, itemName: item.name, unitCode, stocked: item.kind === 'stock' });
  });
}

function fill(
  work: UnitOfWork,
  requisition: RequisitionEntity,
  draft: Partial<RequisitionDraft>,
  destination: Destination,
): void {
  const { neededBy, urgent, note, lines } = draft;
  setDestination(work, requisition, destination);
  assign(requisition, { neededBy, urgent, note, lines: lines && linesFor(lines, destination) }).sumUp();
}

async function lockOwn(work: UnitOfWork, which: { id: string; version?: number }): Promise<RequisitionEntity> {
  const requisition = await work.lock(RequisitionEntity, which);
  if (!mayChange(requisition, work.caller)) {
    throw forbidden(
      'not-your-requisition',
      `Only ${requisition.raisedBy.name} or a buyer can change ${requisition.number}.`,
    );
  }
  return requisition;
}

@Controller()
export class RaisingHandlers {
  @Handles(requisitions.create, lookUpDestination)
  async create(draft: RequisitionDraft, work: UnitOfWork, destination: Destination): Promise<Requisition> {
    const requisition = assign(new RequisitionEntity(), {
      id: work.stepRecordId,
      date: work.today,
      raisedBy: personOf(work.caller),
    });
    fill(work, requisition, draft, destination);
    requisition.number = await nextNumber(work, 'REQ', requisition.date);
    return showRequisition(await work.save(requisition, 'raised'), work.caller);
  }

  @Handles(requisitions.update, prepareEdit)
  async update(changes: Changes, work: UnitOfWork, edit: Edit): Promise<Requisition> {
    const requisition = await lockOwn(work, { id: changes.id, version: edit.version });
    if (!isUntouched(requisition)) {
      throw conflict('wrong-state', `${requisition.number} has been acted on. Raise another for what has changed.`);
    }
    fill(work, requisition, changes, edit);
    return showRequisition(await work.save(requisition), work.caller);
  }

  @Handles(requisitions.cancel)
  async cancel(input: Input<typeof requisitions.cancel>, work: UnitOfWork): Promise<Requisition> {
    const requisition = await lockOwn(work, input);
    for (const line of openLines(requisition)) requisition.drop(line, null);
    return showRequisition(await work.save(requisition.sumUp(), 'cancelled'), work.caller);
  }
}
