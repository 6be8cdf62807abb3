import { Box, Button, Text } from '@chakra-ui/react';
import { goodsReceipts, type OrderLine, pages, type PurchaseOrder, purchaseOrders } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import {
  Callout,
  DataTable,
  DateField,
  DecimalField,
  Empty,
  FieldRow,
  Form,
  FormButtons,
  type LineColumn,
  LineFact,
  LineGrid,
  LinkButton,
  ListBar,
  Loaded,
  Named,
  notify,
  Page,
  Panel,
  Quantity,
  RecordLink,
  TextField,
  useList,
  useOperationForm,
  useRead,
  useToday,
} from '@fairlead/web-kit';
import { Truck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { MasterFilter } from '../masters/master-filter';
import { warehouseKind } from '../masters/master-kinds';
import { orderColumn } from '../purchasing/order-columns';

const PATH = '/dashboard/inventory/create-grn';

/** What has just arrived? */
export function ReceivePage(): ReactElement {
  const id = useSearchParams()[0].get('order');
  return id ? <Delivery id={id} /> : <ExpectedOrders />;
}

function ExpectedOrders(): ReactElement {
  const list = useList(purchaseOrders.list, { receivable: true });
  const { number, vendor, warehouse, date, received } = orderColumn;
  return (
    <Page title="Receive goods" summary="Choose the order that the delivery belongs to.">
      <ListBar list={list} searchLabel="Search number or vendor">
        <MasterFilter list={list} kind={warehouseKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={[number, vendor, { ...warehouse, from: undefined }, date, received]}
        rowLink={({ id }) => `${PATH}?order=${id}`}
        empty={
          <Empty icon={Truck} title="No goods are expected">
            An order appears here once it is approved, and stays until all of it has arrived.
          </Empty>
        }
      />
    </Page>
  );
}

function Delivery({ id }: { id: string }): ReactElement {
  const query = useRead(purchaseOrders.get, { id });
  const order = query.currentData;
  const summary = order && (
    <>
      From{' '}
      <RecordLink quiet to={pages.vendor(order.vendorId)}>
        {order.vendorName}
      </RecordLink>
      , into{' '}
      <RecordLink quiet to={pages.warehouse(order.warehouseId)}>
        {order.warehouseName}
      </RecordLink>
    </>
  );
  return (
    <Page
      title={order ? `Receive ${order.number}` : 'Receive goods'}
      summary={summary}
      actions={
        <LinkButton variant="outline" to={pages.purchaseOrder(id)}>
          Open the order
        </LinkButton>
      }
      back={{ to: PATH, label: 'Expected orders' }}
    >
      <Loaded query={query}>{(loaded) => <DeliveryForm key={id} order={loaded} />}</Loaded>
    </Page>
  );
}

function leftOn({ quantity, receivedQuantity }: OrderLine): string {
  return plain(decimal(quantity).minus(receivedQuantity));
}

function deliveryColumns(lineAt: (index: number) => OrderLine | undefined): LineColumn[] {
  const about =
    (show: (line: OrderLine) => ReactElement): LineColumn['cell'] =>
    (_name, index) => {
      const line = lineAt(index);
      return line && show(line);
    };
  return [
    {
      header: 'Item',
      width: 'minmax(0, 1fr)',
      cell: about(({ itemName, itemCode }) => (
        <Box py={{ md: '2' }} fontWeight="medium">
          <Named name={itemName} code={itemCode} />
        </Box>
      )),
    },
    {
      header: 'Ordered',
      width: '7rem',
      align: 'end',
      cell: about(({ quantity, unitCode }) => (
        <LineFact label="Ordered">
          <Quantity value={quantity} unit={unitCode} />
        </LineFact>
      )),
    },
    {
      header: 'Still to come',
      width: '7rem',
      align: 'end',
      cell: about((line) => (
        <LineFact label="Still to come">
          <Quantity value={leftOn(line)} unit={line.unitCode} />
        </LineFact>
      )),
    },
    {
      header: 'Accepted',
      width: '9rem',
      align: 'end',
      cell: (line) => <DecimalField name={`${line}.acceptedQuantity`} label="Accepted" placeholder="0" />,
    },
    {
      header: 'Rejected',
      width: '9rem',
      align: 'end',
      cell: (line) => <DecimalField name={`${line}.rejectedQuantity`} label="Rejected" placeholder="0" />,
    },
  ];
}

function DeliveryForm({ order }: { order: PurchaseOrder }): ReactElement {
  const navigate = useNavigate();
  // The order may complete while this is open, by this very receipt or by a try whose answer was lost.
  const [wasReceivable] = useState(order.actions.includes('receive'));
  const form = useOperationForm({
    operation: goodsReceipts.post,
    draftName: `receipt.${order.id}`,
    values: {
      purchaseOrderId: order.id,
      date: useToday(),
      deliveryNote: '',
      note: '',
      lines: order.lines.map((line) => ({
        orderLineId: line.id,
        acceptedQuantity: leftOn(line),
        rejectedQuantity: '',
      })),
    },
    toInput: (typed) => ({
      ...typed,
      lines: typed.lines.map((line) => ({ ...line, acceptedQuantity: line.acceptedQuantity || '0' })),
    }),
    onDone: ({ id, number }) => {
      notify(`${number} posted`);
      return navigate(pages.goodsReceipt(id), { replace: true });
    },
  });

  if (!wasReceivable && !order.actions.includes('receive')) {
    return (
      <Callout status="info">
        This order is not open for you to receive against. Its own page says how it stands.
      </Callout>
    );
  }
  return (
    <Form form={form}>
      <Panel>
        <FieldRow>
          <DateField name="date" label="Date received" />
          <TextField name="deliveryNote" label="Delivery note number" />
          <TextField name="note" label="Note" />
        </FieldRow>
      </Panel>
      <Panel flush>
        <LineGrid columns={deliveryColumns((index) => order.lines[index])} />
        <Text px="4" py="3" color="fg.muted" fontSize="xs">
          Only accepted goods enter stock. What is rejected or missing stays open on the order.
        </Text>
      </Panel>
      <FormButtons submit="Post receipt">
        <Button
          variant="ghost"
          onClick={() =>
            order.lines.forEach((_line, index) => form.fields.setValue(`lines.${index}.acceptedQuantity`, ''))
          }
        >
          Clear quantities
        </Button>
      </FormButtons>
    </Form>
  );
}
