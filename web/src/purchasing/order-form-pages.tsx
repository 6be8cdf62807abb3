import { Box } from '@chakra-ui/react';
import { figure, pages, type PurchaseOrder, purchaseOrders } from '@fairlead/contracts';
import { lineAmount, type PricedLine, totalsOf } from '@fairlead/money';
import {
  DateField,
  DecimalField,
  FieldRow,
  Form,
  FormButtons,
  type LineColumn,
  LineFact,
  LineGrid,
  LinkButton,
  Loaded,
  Money,
  NoteField,
  Page,
  Panel,
  useOperationForm,
  useProfile,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import { type ReactElement, useEffect } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { editingItemLines, itemChoice, itemColumns, type ItemLine, withoutTrailingBlanks } from '../masters/item-lines';
import { MasterField } from '../masters/master-field';
import { divisionKind, named, vendorKind, warehouseKind } from '../masters/master-kinds';
import { ORDERS_PATH } from './order-columns';
import { OrderSums } from './order-lines';

type Line = ItemLine & PricedLine & { id?: string };

const blankLine: Line = { itemId: null, quantity: '', unitPrice: '', taxRate: '' };

const columns: LineColumn[] = [
  ...itemColumns(),
  {
    header: 'Unit price',
    width: '8rem',
    align: 'end',
    cell: (line) => <DecimalField name={`${line}.unitPrice`} label="Unit price" />,
  },
  {
    header: 'Tax %',
    width: '5rem',
    align: 'end',
    cell: (line) => <DecimalField name={`${line}.taxRate`} label="Tax %" placeholder="0" />,
  },
  { header: 'Net', width: '8rem', align: 'end', cell: (line) => <LineNet line={line} /> },
];

const editing = editingItemLines(blankLine, { quantity: 'quantity', unitPrice: 'unit price', taxRate: 'tax %' });

/** While a figure is still being typed, it counts as zero. */
function priced(line: Partial<PricedLine> = {}): PricedLine {
  const orZero = (typed?: string): string => figure.safeParse(typed).data ?? '0';
  return { quantity: orZero(line.quantity), unitPrice: orZero(line.unitPrice), taxRate: orZero(line.taxRate) };
}

function LineNet({ line }: { line: string }): ReactElement {
  const { quantity, unitPrice } = priced(useWatch({ name: line }) as Line | undefined);
  return (
    <LineFact label="Net">
      <Money amount={lineAmount(quantity, unitPrice, useProfile().company.baseCurrency)} />
    </LineFact>
  );
}

function RunningSums(): ReactElement {
  const currency = useProfile().company.baseCurrency;
  const lines = useWatch({ name: 'lines' }) as Line[];
  return <OrderSums currency={currency} {...totalsOf(lines.map(priced), currency)} />;
}

function OrderForm({ order }: { order?: PurchaseOrder }): ReactElement {
  const navigate = useNavigate();
  const today = useToday();
  const isSaved = order !== undefined;
  const lines = order?.lines.map(
    ({ id, itemId, itemCode, itemName, unitCode, quantity, unitPrice, taxRate }): Line => ({
      id,
      itemId: itemId && itemCode ? itemChoice({ id: itemId, code: itemCode, name: itemName, unitCode }) : null,
      quantity,
      unitPrice,
      taxRate,
    }),
  );
  const form = useOperationForm({
    operation: order ? purchaseOrders.update : purchaseOrders.create,
    record: order,
    values: {
      vendorId: named(order?.vendorId, order?.vendorName),
      warehouseId: named(order?.warehouseId, order?.warehouseName),
      divisionId: named(order?.divisionId, order?.divisionName),
      date: order?.date ?? today,
      note: order?.note ?? '',
      lines: lines ?? [blankLine],
    },
    toInput: withoutTrailingBlanks,
    onDone: ({ id }) => navigate(pages.purchaseOrder(id), { replace: true }),
  });

  // A saved order's division may have come from its warehouse, and must not stay behind when that changes.
  const { subscribe, setValue } = form.fields;
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ name }) => {
          if (name === 'warehouseId' && isSaved) setValue('divisionId', null);
        },
      }),
    [subscribe, setValue, isSaved],
  );

  return (
    <Form form={form}>
      <Panel>
        <FieldRow>
          <MasterField kind={vendorKind} name="vendorId" label="Vendor" />
          <MasterField kind={warehouseKind} name="warehouseId" label="Deliver to" />
          <MasterField kind={divisionKind} name="divisionId" label="Division" placeholder="The warehouse's" />
          <DateField name="date" label="Date" />
        </FieldRow>
        <Box mt="4">
          <NoteField name="note" label="Note" hint="What it is for. Approvers see this." />
        </Box>
      </Panel>
      <Panel flush>
        <LineGrid columns={columns} editing={editing} />
        <RunningSums />
      </Panel>
      <FormButtons submit="Save draft">
        <LinkButton variant="ghost" to={order ? pages.purchaseOrder(order.id) : ORDERS_PATH}>
          Cancel
        </LinkButton>
      </FormButtons>
    </Form>
  );
}

export function NewOrderPage(): ReactElement {
  return (
    <Page title="New purchase order" back={{ to: ORDERS_PATH, label: 'Purchase orders' }}>
      <OrderForm />
    </Page>
  );
}

export function EditOrderPage(): ReactElement {
  const id = useRecordId();
  const order = useRead(purchaseOrders.get, { id });
  return (
    <Page
      title={`Edit ${order.currentData?.number ?? 'order'}`}
      back={{ to: pages.purchaseOrder(id), label: 'Back to the order' }}
    >
      <Loaded query={order}>{(loaded) => <OrderForm order={loaded} />}</Loaded>
    </Page>
  );
}
