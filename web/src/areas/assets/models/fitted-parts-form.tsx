import type { equipmentModels, FittedPart, spares } from '@fairlead/contracts';
import { filled, Form, FormButtons, LineGrid, Panel, typedColumn, useOperationForm } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { editingItemLines, itemChoice, itemColumns, type ItemLine } from '../../../shared/inventory/item-lines';

type Line = ItemLine & { position: string; makerNumber: string };

const blankLine: Line = { itemId: null, quantity: '', position: '', makerNumber: '' };
const editing = editingItemLines(blankLine, {
  quantity: 'quantity',
  position: 'position',
  makerNumber: "maker's number",
});
const columns = [
  ...itemColumns(),
  typedColumn('position', 'Position', '5rem'),
  typedColumn('makerNumber', "Maker's number", '8rem'),
];

interface FittedPartsProps {
  operation: typeof equipmentModels.update | typeof spares.setOwn;
  record: { id: string; version: number };
  parts: FittedPart[];
  onDone: () => void;
}

/** A model's list of parts, or what an asset adds to it. */
export function FittedPartsForm({ operation, record, parts, onDone }: FittedPartsProps): ReactElement {
  const lines = parts.map(
    ({ itemId: id, itemCode: code, itemName: name, unitCode, quantity, position, makerNumber }): Line => ({
      itemId: itemChoice({ id, code, name, unitCode }),
      quantity,
      position: position ?? '',
      makerNumber: makerNumber ?? '',
    }),
  );
  const form = useOperationForm({
    operation,
    record,
    values: { parts: lines.length > 0 ? lines : [blankLine] },
    rows: {
      parts: {
        key: ({ itemId, position }) => (itemId ? `${itemId.id} ${position}` : ''),
        name: ({ itemId }) => itemId?.label ?? '',
      },
    },
    toInput: (values) => ({ parts: filled(values.parts, editing) }),
    onDone,
  });
  return (
    <Form form={form}>
      <Panel flush>
        <LineGrid name="parts" noun="part" columns={columns} editing={editing} />
      </Panel>
      <FormButtons submit="Save parts" />
    </Form>
  );
}
