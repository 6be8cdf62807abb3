import {
  pages,
  type Requisition,
  type RequisitionDraft,
  type RequisitionLine,
  requisitions,
} from '@fairlead/contracts';
import { keptAssets } from '../kept/maintenance.kept';
import { keptItems, keptRequisitions } from '../kept/purchasing.kept';
import { keptWarehouses } from '../kept/warehouses.kept';
import { type StepContext, stepOf } from './step-definition';

function linesFor(lines: RequisitionDraft['lines'], step: StepContext): RequisitionLine[] {
  return lines.map(({ itemId, description, quantity }, at) => {
    const item = itemId ? step.get(keptItems, itemId) : undefined;
    return {
      id: String(at),
      ...{ itemId: item?.id ?? null, itemCode: item?.code ?? null, itemName: item?.name ?? description ?? '' },
      ...{ stocked: item?.kind === 'stock', unitCode: item?.unitCode ?? '', quantity, openQuantity: quantity },
      ...{ status: 'open', supply: null, supplies: [], deliveredQuantity: '0', reason: null },
    };
  });
}

function fill(requisition: Requisition, draft: Partial<RequisitionDraft>, step: StepContext): Requisition {
  const { warehouseId, assetId, neededBy, urgent, note } = draft;
  const lines = draft.lines ? linesFor(draft.lines, step) : requisition.lines;
  return step.put(
    keptRequisitions,
    step.changed(requisition, {
      ...{ warehouseId, assetId, neededBy, urgent, note, lines },
      warehouseName: warehouseId && step.get(keptWarehouses, warehouseId).name,
      assetName: assetId && step.get(keptAssets, assetId).name,
      summary: `${lines[0]?.itemName ?? ''}${lines.length > 1 ? ` and ${lines.length - 1} more` : ''}`,
      actions: requisition.raisedBy.id === step.profile.id ? ['edit', 'cancel'] : [],
    }),
  );
}

const page = ({ id }: Requisition): string => pages.requisition(id);

export const create = stepOf(requisitions.create, {
  title: ({ summary }) => `Asked for ${summary}`,
  page,
  apply(draft, step) {
    const {
      id: warehouseId,
      name: warehouseName,
      divisionId,
      divisionName,
    } = step.get(keptWarehouses, draft.warehouseId);
    const blank: Requisition = {
      ...step.newRecord,
      ...{ number: 'New requisition', status: 'open', date: step.today, raisedBy: step.doing.by, deliveredShare: '0' },
      ...{ warehouseId, warehouseName, divisionId, divisionName, assetId: null, assetName: null },
      ...{ neededBy: null, urgent: false, note: null, summary: '', lines: [] },
    };
    return fill(blank, draft, step);
  },
});

export const update = stepOf(requisitions.update, {
  title: ({ summary }) => `Changed the requisition for ${summary}`,
  page,
  merges: {
    read: requisitions.get,
    asInput: ({ warehouseId, divisionId, assetId, neededBy, urgent, note, lines }: Requisition) => ({
      ...{ warehouseId, divisionId, assetId, neededBy, urgent, note },
      lines: lines.map(({ itemId, itemName, quantity }) => ({
        itemId,
        description: itemId ? null : itemName,
        quantity,
      })),
    }),
  },
  apply: (changes, step) => fill(step.get(keptRequisitions, changes.id), changes, step),
});

export const cancel = stepOf(requisitions.cancel, {
  title: ({ summary }) => `Cancelled the requisition for ${summary}`,
  page,
  apply({ id }, step) {
    const requisition = step.get(keptRequisitions, id);
    const lines = requisition.lines.map((line) =>
      line.status === 'open' ? { ...line, status: 'cancelled' as const, openQuantity: '0' } : line,
    );
    const status = lines.find((line) => line.status !== 'cancelled')?.status ?? 'cancelled';
    return step.put(keptRequisitions, step.changed(requisition, { lines, status, actions: [] }));
  },
});
