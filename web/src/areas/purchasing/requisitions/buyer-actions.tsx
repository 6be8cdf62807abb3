import { Text } from '@chakra-ui/react';
import {
  pages,
  type Requisition,
  type RequisitionLine,
  requisitions,
  stock,
  stockTransfers,
} from '@fairlead/contracts';
import {
  type Choice,
  decimalColumn,
  DialogButton,
  Form,
  formatQuantity,
  FormButtons,
  LineFact,
  LineGrid,
  NoteField,
  notify,
  Panel,
  TickField,
  TickListField,
  useMay,
  useOperationForm,
  useRead,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { followUpColumns } from '../../../shared/inventory/follow-up-columns';
import { MasterField } from '../../../shared/masters/master-field';
import { warehouseKind } from '../../../shared/masters/master-kinds';
import { vendorKind } from '../../../shared/purchasing/vendor-kind';

interface LinesProps {
  requisition: Requisition;
  lines: RequisitionLine[];
  onDone: () => void;
}

/** What a buyer can do with the lines that are still open. */
export function BuyerActions({ requisition }: { requisition: Requisition }): ReactElement {
  const open = requisition.lines.filter(({ status }) => status === 'open');
  const choices = [
    { verb: 'decline', label: 'Decline', variant: 'ghost', lines: open, Lines: DeclineForm },
    {
      verb: 'transfer',
      label: 'Send from stock',
      variant: 'outline',
      lines: open.filter((line) => line.stocked),
      Lines: TransferForm,
    },
    { verb: 'order', label: 'Order', variant: 'solid', lines: open, Lines: OrderForm },
  ] as const;

  return (
    <>
      {choices.map(({ verb, label, variant, lines, Lines }) => (
        <DialogButton
          key={verb}
          label={label}
          title={`${label}: ${requisition.number}`}
          size="sm"
          variant={variant}
          wide={verb === 'transfer'}
          offered={requisition.actions.includes(verb) && lines.length > 0}
        >
          {(close) => <Lines requisition={requisition} lines={lines} onDone={close} />}
        </DialogButton>
      ))}
    </>
  );
}

function LineTicks({ name, lines }: { name: string; lines: RequisitionLine[] }): ReactElement {
  const options = lines.map(({ id, itemName, openQuantity, unitCode }) => ({
    value: id,
    label: itemName,
    detail: `${formatQuantity(openQuantity)} ${unitCode}`,
  }));
  return <TickListField name={name} label="Lines" options={options} />;
}

function OrderForm({ requisition, lines, onDone }: LinesProps): ReactElement {
  const form = useOperationForm({
    operation: requisitions.order,
    record: requisition,
    values: { lineIds: lines.map(({ id }) => id), vendorId: null },
    onDone: () => {
      notify('The lines are on draft orders', 'Open each order to price and submit it.');
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <LineTicks name="lineIds" lines={lines} />
      <MasterField
        kind={vendorKind}
        name="vendorId"
        label="Vendor"
        placeholder="Each item's preferred or last vendor"
      />
      <FormButtons submit="Raise draft orders" />
    </Form>
  );
}

interface SentLine {
  requisitionLineId: string;
  itemId: string | null;
  quantity: string;
}

function isSent({ quantity }: SentLine): boolean {
  return Number(quantity) !== 0;
}

function OnHand({ itemId }: { itemId: string | null }): ReactElement {
  const from = useWatch({ name: 'fromWarehouseId' }) as Choice | null;
  const isKnown = useMay()('stock.read') && from && itemId;
  const balances = useRead(stock.balances, isKnown ? { itemId, warehouseId: from.id } : undefined).currentData;
  return <LineFact label="On hand">{balances && formatQuantity(balances.items[0]?.onHand ?? '0')}</LineFact>;
}

function TransferForm({ requisition, lines, onDone }: LinesProps): ReactElement {
  const form = useOperationForm({
    operation: stockTransfers.post,
    posts: { page: pages.stockTransfer, reverse: stockTransfers.reverse },
    values: {
      fromWarehouseId: null,
      inTransit: true,
      lines: lines.map(({ id, itemId, openQuantity }): SentLine => ({
        requisitionLineId: id,
        itemId,
        quantity: openQuantity,
      })),
    },
    rows: { lines: { key: ({ requisitionLineId }) => requisitionLineId, name: () => 'Line', fixed: true } },
    toInput: (values) => ({
      ...values,
      requisitionId: requisition.id,
      toWarehouseId: requisition.warehouseId,
      divisionId: requisition.divisionId,
      lines: values.lines.filter(isSent),
    }),
    // The input counts only the lines that are sent.
    fieldOf: (path: string): string =>
      path.replace(/^lines\.(\d+)/, (_whole, sentAt: string) => {
        const places = shownLines().flatMap((line, at) => (isSent(line) ? at : []));
        return `lines.${places[Number(sentAt)] ?? sentAt}`;
      }),
    onDone: ({ number }) => {
      notify(`${number} posted`);
      onDone();
    },
  });
  const shownLines = (): SentLine[] => form.fields.getValues('lines') as SentLine[];
  const shown = useWatch({ control: form.fields.control, name: 'lines' }) as SentLine[];
  const column = followUpColumns((index) => requisition.lines.find(({ id }) => id === shown[index]?.requisitionLineId));

  return (
    <Form form={form} guarded={false}>
      <MasterField kind={warehouseKind} name="fromWarehouseId" label="From" existingOnly />
      <Panel flush>
        <LineGrid
          columns={[
            column.item,
            column.fact('Open', (line) => [line.openQuantity, line.unitCode]),
            {
              header: 'On hand',
              width: '6rem',
              align: 'end',
              cell: column.about(({ itemId }) => <OnHand itemId={itemId} />),
            },
            decimalColumn('quantity', 'Send', '9rem', '0'),
          ]}
        />
      </Panel>
      <Text color="fg.muted">What is not sent stays open, to be ordered or sent from elsewhere.</Text>
      <TickField
        name="inTransit"
        label="Through transit"
        hint={`${requisition.warehouseName} takes it in when it arrives.`}
      />
      <FormButtons submit="Post transfer" />
    </Form>
  );
}

function DeclineForm({ requisition, lines, onDone }: LinesProps): ReactElement {
  const form = useOperationForm({
    operation: requisitions.decline,
    record: requisition,
    values: { lineIds: lines.map(({ id }) => id), reason: '' },
    onDone: () => {
      notify(`${requisition.raisedBy.name} is told why`);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <LineTicks name="lineIds" lines={lines} />
      <NoteField name="reason" label="Reason" />
      <FormButtons submit="Decline lines" />
    </Form>
  );
}
