import { Button, HStack, Stack, Text } from '@chakra-ui/react';
import {
  pages,
  type ProblemDocument,
  purchaseOrders,
  type WorkOrder,
  type WorkOrderPart,
  workOrders,
} from '@fairlead/contracts';
import { plain, sum } from '@fairlead/money';
import {
  asProblem,
  type Choice,
  type Column,
  DecimalField,
  DialogButton,
  filled,
  Form,
  formatQuantity,
  FormButtons,
  Modal,
  Money,
  Muted,
  named,
  NoRows,
  notify,
  notifyOfProblem,
  Panel,
  Quantity,
  type RowRule,
  RowsTable,
  Status,
  useMay,
  useOperationForm,
  write,
} from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { WithOwnStore } from '../../../shared/inventory/own-store';
import { itemColumn } from '../../../shared/inventory/stock-columns';
import { MasterField } from '../../../shared/masters/master-field';
import { vendorKind } from '../../../shared/purchasing/vendor-kind';
import { editingParts, jobRows, jobValues, PartFields } from '../schedules/job-fields';
import { StandIns } from './stand-ins';

function Supply({ part, order }: { part: WorkOrderPart; order: WorkOrder }): ReactNode {
  const { shortQuantity, reservedQuantity, issuedQuantity } = part;
  if (order.awaitsStores) return <Muted>Asking the store</Muted>;
  if (Number(shortQuantity) > 0)
    return (
      <>
        <Status tone="bad">{formatQuantity(shortQuantity)} short</Status>
        <StandIns order={order} part={part} />
      </>
    );
  if (Number(reservedQuantity) > 0) return <Status tone="moving">{formatQuantity(reservedQuantity)} reserved</Status>;
  return Number(issuedQuantity) > 0 ? <Status tone="good">Issued</Status> : <Muted>Not used</Muted>;
}

function columnsFor(order: WorkOrder): Column<WorkOrderPart>[] {
  return [
    itemColumn,
    { header: 'Needed', align: 'end', cell: ({ quantity, unitCode }) => <Quantity value={quantity} unit={unitCode} /> },
    { header: 'Supply', cell: (part) => <Supply part={part} order={order} /> },
    { header: 'Issued', align: 'end', from: 'sm', cell: ({ issuedQuantity }) => formatQuantity(issuedQuantity) },
    { header: 'Cost', align: 'end', from: 'sm', cell: ({ cost }) => <Money amount={cost} /> },
  ];
}

export type PartTotal = Pick<WorkOrderPart, 'itemId' | 'issuedQuantity'>;

export function partTotalRows(parts: WorkOrderPart[]): RowRule<PartTotal> {
  const name = ({ itemId }: PartTotal): string => parts.find((part) => part.itemId === itemId)?.itemName ?? '';
  return { key: ({ itemId }) => itemId, name, fixed: true };
}

/** One field for each part: how much of it is to be out of the store in all. */
export function PartTotals({ parts }: { parts: WorkOrderPart[] }): ReactElement {
  const totals = useWatch({ name: 'parts' }) as PartTotal[];
  return (
    <Stack gap="3">
      {totals.map(({ itemId }, at) => {
        const part = parts.find((each) => each.itemId === itemId);
        if (!part) return null;
        const { itemName, unitCode, quantity, issuedQuantity, reservedQuantity } = part;
        return (
          <DecimalField
            key={itemId}
            name={`parts.${at}.issuedQuantity`}
            label={`${itemName}, in ${unitCode}`}
            hint={`${formatQuantity(quantity)} needed, ${formatQuantity(issuedQuantity)} issued, ${formatQuantity(reservedQuantity)} reserved`}
          />
        );
      })}
    </Stack>
  );
}

function IssueForm({ order, onDone }: { order: WorkOrder; onDone: () => void }): ReactElement {
  const parts = order.parts.map(({ itemId, issuedQuantity, reservedQuantity }) => ({
    itemId,
    issuedQuantity: plain(sum([issuedQuantity, reservedQuantity])),
  }));
  const form = useOperationForm({
    operation: workOrders.issueParts,
    posts: { page: pages.workOrder },
    record: order,
    edits: true,
    draftName: `issue parts ${order.id}`,
    values: { parts },
    rows: { parts: partTotalRows(order.parts) },
    onDone,
  });
  return (
    <Form form={form}>
      <Text color="fg.muted">
        Give the total for this job. More than before is issued, and less goes back to the store.
      </Text>
      <PartTotals parts={order.parts} />
      <FormButtons submit="Post" />
    </Form>
  );
}

function PlanForm({
  order,
  store,
  onDone,
}: {
  order: WorkOrder;
  store: Choice | null;
  onDone: () => void;
}): ReactElement {
  const { warehouseId, parts } = jobValues(order);
  const form = useOperationForm({
    operation: workOrders.update,
    record: order,
    editsOnePart: true,
    draftName: `plan parts ${order.id}`,
    values: {
      assetId: named(order.assetId, order.assetName),
      warehouseId: warehouseId ?? store,
      parts: parts.length > 0 ? parts : [editingParts.blank],
    },
    toInput(values) {
      const planned = filled(values.parts, editingParts);
      // The suggested store is a change only once a part is to come from it.
      return { ...values, parts: planned, warehouseId: planned.length > 0 ? values.warehouseId : warehouseId };
    },
    rows: { parts: jobRows.parts },
    onDone,
  });
  return (
    <Form form={form} guarded={false}>
      <Panel flush>
        <PartFields />
      </Panel>
      <FormButtons submit="Save parts" />
    </Form>
  );
}

/** A defect is reported with no parts, and gets them once someone has looked at it. */
export function PlanPartsButton({ order }: { order: WorkOrder }): ReactElement {
  const label = order.parts.length > 0 ? 'Change parts' : 'Add parts';
  return (
    <DialogButton
      wide
      draftName={`plan parts ${order.id}`}
      label={label}
      title={`Parts for ${order.number}`}
      offered={order.actions.includes('edit')}
    >
      {(close) => <WithOwnStore>{(store) => <PlanForm order={order} store={store} onDone={close} />}</WithOwnStore>}
    </DialogButton>
  );
}

function announce({ orders }: { orders: { number: string }[] }): void {
  notify(`${orders.map(({ number }) => number).join(', ')} drafted`, 'A buyer submits it for approval.');
}

function VendorForm(props: { workOrderId: string; problem: ProblemDocument; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: purchaseOrders.forShortage,
    values: { workOrderId: props.workOrderId, vendorId: null },
    onDone: (raised) => {
      announce(raised);
      props.onDone();
    },
  });
  return (
    <Form form={form}>
      <Text color="fg.muted">{props.problem.detail}</Text>
      <MasterField kind={vendorKind} name="vendorId" label="Vendor" />
      <FormButtons submit="Draft order" />
    </Form>
  );
}

/** One click, unless a part has no usual vendor. */
function OrderShortageButton({ workOrderId }: { workOrderId: string }): ReactElement {
  const [problem, setProblem] = useState<ProblemDocument>();
  const close = (): void => setProblem(undefined);

  function askForVendor(error: unknown): void {
    const refusal = asProblem(error);
    if (refusal.errors?.some(({ path }) => path === 'vendorId')) setProblem(refusal);
    else notifyOfProblem(error);
  }

  return (
    <>
      <Button
        size="xs"
        onClick={() => void write(purchaseOrders.forShortage, { workOrderId }).then(announce, askForVendor)}
      >
        Order shortage
      </Button>
      {problem && (
        <Modal title="From which vendor?" onClose={close}>
          <VendorForm workOrderId={workOrderId} problem={problem} onDone={close} />
        </Modal>
      )}
    </>
  );
}

export function PartsPanel({ order }: { order: WorkOrder }): ReactNode {
  const mayOrder = useMay()('work-order.write');
  const hasParts = order.parts.length > 0;
  if (!hasParts && !order.actions.includes('edit')) return null;

  const actions = (
    <HStack wrap="wrap" justify="end">
      <PlanPartsButton order={order} />
      <DialogButton
        label="Issue or return"
        draftName={`issue parts ${order.id}`}
        title={`Parts from ${order.warehouseName ?? ''}`}
        offered={hasParts && order.actions.includes('issue-parts')}
      >
        {(close) => <IssueForm order={order} onDone={close} />}
      </DialogButton>
      {order.short && mayOrder && <OrderShortageButton workOrderId={order.id} />}
    </HStack>
  );
  return (
    <Panel flush title="Parts" action={actions}>
      {hasParts ? (
        <RowsTable
          label="Parts"
          rows={order.parts.map((part) => ({ ...part, id: part.itemId }))}
          columns={columnsFor(order)}
        />
      ) : (
        <NoRows>It needs none so far.</NoRows>
      )}
    </Panel>
  );
}
