import { Box } from '@chakra-ui/react';
import { type CheckedStep, Every, type JobPlan, type PlannedPart, Priority } from '@fairlead/contracts';
import {
  decimalColumn,
  DecimalField,
  editingTypedLines,
  FieldRow,
  filled,
  type LineColumn,
  LineGrid,
  named,
  NoteField,
  Panel,
  type RowRule,
  SelectField,
  TextField,
  TickField,
  typedColumn,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { editingItemLines, itemChoice, type ItemLine, spareColumns } from '../../../shared/inventory/item-lines';
import { MasterField } from '../../../shared/masters/master-field';
import { warehouseKind } from '../../../shared/masters/master-kinds';
import { PrecautionFields } from '../../../shared/safety/safety-parts';
import { PersonField } from '../form-parts';

type Job = JobPlan & { checklist: CheckedStep[]; parts: PlannedPart[] };
export type TypedStep = Record<keyof CheckedStep, string>;

interface JobValues {
  checklist: TypedStep[];
  parts: ItemLine[];
}

export const MODES = [
  { value: 'fixed', label: 'Fixed: from when it was due' },
  { value: 'floating', label: 'Floating: from when it was done' },
];
export const PERIODS = Every.shape.unit.options.map((value) => ({ value, label: `${value}s` }));

const blankStep: TypedStep = { text: '', unit: '', low: '', high: '', result: '', reading: '' };
const editingSteps = editingTypedLines(blankStep, { text: 'step', unit: 'unit', low: 'from', high: 'to' });
export const editingParts = editingItemLines<ItemLine>({ itemId: null, quantity: '' }, { quantity: 'quantity' });

const stepColumns: LineColumn[] = [
  typedColumn('text', 'Step'),
  {
    header: 'Reading in',
    width: '7rem',
    cell: (line) => <TextField name={`${line}.unit`} label="Reading in" placeholder="No reading" />,
  },
  decimalColumn('low', 'From', '6rem'),
  decimalColumn('high', 'To', '6rem'),
];

/** A step that is worded anew is another step, and does not inherit a mark. */
export const stepRows: RowRule<TypedStep> = { key: ({ text }) => text, name: ({ text }) => text };

export const jobRows = {
  checklist: stepRows,
  parts: {
    key: ({ itemId }) => itemId?.id ?? '',
    name: ({ itemId }) => itemId?.label ?? '',
  } satisfies RowRule<ItemLine>,
};

export function typedStep({ text, unit, low, high, result, reading }: CheckedStep): TypedStep {
  return { text, unit: unit ?? '', low: low ?? '', high: high ?? '', result: result ?? '', reading: reading ?? '' };
}

export function partLine({ itemId: id, itemCode: code, itemName: name, unitCode, quantity }: PlannedPart): ItemLine {
  return { itemId: itemChoice({ id, code, name, unitCode }), quantity };
}

/** The values of what a schedule and a work order both say of the job. */
export function jobValues(job?: Job): JobValues & Record<string, unknown> {
  const needed = job?.parts.filter(({ quantity }) => Number(quantity) > 0) ?? [];
  return {
    title: job?.title ?? '',
    description: job?.description ?? '',
    priority: job?.priority ?? 'normal',
    assigneeId: named(job?.assignee?.id, job?.assignee?.name),
    estimatedHours: job?.estimatedHours ?? '',
    needsSignOff: job?.needsSignOff ?? false,
    formId: job?.formId ?? '',
    needsRiskAssessment: job?.needsRiskAssessment ?? false,
    warehouseId: named(job?.warehouseId, job?.warehouseName),
    checklist: job?.checklist.map(typedStep) ?? [],
    parts: needed.map(partLine),
  };
}

export function withFilledLines<Values extends JobValues>(values: Values): Values {
  return { ...values, checklist: filled(values.checklist, editingSteps), parts: filled(values.parts, editingParts) };
}

export function JobFields(): ReactElement {
  return (
    <>
      <FieldRow>
        <PersonField doesWork name="assigneeId" label="Assigned to" />
        <SelectField name="priority" label="Priority" options={wordOptions(Priority.options)} />
        <DecimalField name="estimatedHours" label="Estimated hours" />
      </FieldRow>
      <NoteField name="description" label="Instructions" />
      <TickField name="needsSignOff" label="A second person signs the finished work off" />
      <PrecautionFields />
    </>
  );
}

export function PartFields(): ReactElement {
  return (
    <>
      <Box p="4" maxW="sm">
        <MasterField kind={warehouseKind} name="warehouseId" label="From warehouse" />
      </Box>
      <LineGrid name="parts" noun="part" columns={spareColumns()} editing={editingParts} />
    </>
  );
}

export function ChecklistLines(): ReactElement {
  return (
    <Panel flush title="Checklist">
      <LineGrid name="checklist" noun="step" columns={stepColumns} editing={editingSteps} />
    </Panel>
  );
}

export function JobLines(): ReactElement {
  return (
    <>
      <ChecklistLines />
      <Panel flush title="Parts">
        <PartFields />
      </Panel>
    </>
  );
}
