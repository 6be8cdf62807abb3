import {
  type CatalogueItem,
  type Colleague,
  formTemplates,
  type JobPlanDraft,
  ordering,
  type PlannedPart,
  reaches,
  reachOf,
} from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { assign, type Call, known, knownOnceFound, measure, refused, usable } from '@fairlead/service-kit';
import { lookUpPerson, toAssignee } from '../register/people';
import type { JobEntity } from './job.entity';

type Changes = Partial<JobPlanDraft>;
type Edited = JobEntity & { parts: readonly PlannedPart[] };

/** What other services said of the people, the store and the parts that a job names. What was not sent is undefined. */
export interface JobNames {
  assignee?: Colleague | null;
  warehouse?: { id: string; name: string } | null;
  parts?: PlannedPart[];
}

export function plannedPart(item: CatalogueItem, quantity: string, field: string): PlannedPart {
  if (item.kind === 'service') {
    throw refused('not-stocked', `${item.name} is a service. Put it on a purchase order.`, `${field}.itemId`);
  }
  const { stockQuantity } = measure(item, undefined, quantity, `${field}.quantity`);
  return {
    itemId: item.id,
    itemCode: item.code,
    itemName: item.name,
    unitCode: item.unitCode,
    quantity: stockQuantity,
  };
}

async function lookUpParts(changes: Changes, call: Call, edited?: Edited): Promise<JobNames> {
  const { warehouseId = edited?.warehouseId ?? null, parts } = changes;
  if (warehouseId === null) {
    if ((parts ?? edited?.parts ?? []).length === 0) return { warehouse: null, parts: parts && [] };
    throw refused('warehouse-required', 'Choose the warehouse that the parts come from.', 'warehouseId');
  }
  const isSameStore = warehouseId === edited?.warehouseId;
  if (isSameStore && !parts?.length) return { parts: parts && [] };

  const itemIds = (parts ?? []).map(({ itemId }) => itemId);
  const { warehouse, items } = await call.ask(ordering.lookUp, { warehouseId, itemIds });
  const inReach = warehouse && reaches(call.caller, reachOf(warehouse, { shared: true }));
  return {
    warehouse: isSameStore ? undefined : usable(inReach ? warehouse : null, 'warehouse', 'warehouseId'),
    parts: parts?.map(({ itemId, quantity }, index) => {
      const field = `parts.${index}`;
      const found = items.find(({ id }) => id === itemId);
      const isKept = edited?.parts.some((part) => part.itemId === itemId);
      const item = (isKept ? known : usable)(found, 'item', `${field}.itemId`);
      return plannedPart(item, quantity, field);
    }),
  };
}

export async function lookUpJob(changes: Changes, call: Call, edited?: Edited): Promise<JobNames> {
  const { formId: id } = changes;
  if (id && id !== edited?.formId)
    usable(await knownOnceFound(call.ask(formTemplates.get, { id }), 'form', 'formId'), 'form', 'formId');
  const [assignee, stores] = await Promise.all([
    lookUpPerson(call, changes.assigneeId, 'assigneeId', edited?.assignee),
    lookUpParts(changes, call, edited),
  ]);
  return { assignee, ...stores };
}

export function setJob(job: JobEntity, changes: Changes, { assignee, warehouse }: JobNames): void {
  const { title, description, priority, estimatedHours, needsSignOff, formId, needsRiskAssessment } = changes;
  assign(job, {
    title,
    description,
    priority,
    needsSignOff,
    formId,
    needsRiskAssessment,
    estimatedHours: estimatedHours && plain(estimatedHours),
    assignee: assignee && toAssignee(assignee, 'work-order.write', job, 'assigneeId'),
    warehouseId: warehouse && warehouse.id,
    warehouseName: warehouse && warehouse.name,
  });
}
