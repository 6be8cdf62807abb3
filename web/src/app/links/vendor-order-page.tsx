import { vendorLinks, type VendorsOrder } from '@fairlead/contracts';
import {
  Callout,
  type Column,
  FieldRow,
  Form,
  formatDay,
  formatMoney,
  FormButtons,
  NoteField,
  Panel,
  Quantity,
  RowsTable,
  Sums,
  TextField,
  textsOf,
  useOperationForm,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { AskedGoods } from '../../shared/purchasing/quote-fields';
import { StandalonePage } from '../../shared/sign-in/standalone-page';
import { BehindLink } from './behind-link';

type Line = VendorsOrder['lines'][number];

function Order({ opened, token }: { opened: VendorsOrder; token: string }): ReactElement {
  const [order, setOrder] = useState(opened);
  const { number, revision, companyName, vendorName, currency, expectedOn, confirmation } = order;
  const columns: Column<Line>[] = [
    { header: 'Ordered', cell: (line) => <AskedGoods {...line} /> },
    {
      header: 'Quantity',
      align: 'end',
      cell: ({ quantity, unitCode }) => <Quantity value={quantity} unit={unitCode} />,
    },
    { header: 'Net', align: 'end', cell: ({ net }) => formatMoney(net, currency) },
  ];
  return (
    <StandalonePage
      wide
      title={`Purchase order ${number}${revision > 0 ? `, revision ${revision}` : ''}`}
      summary={`From ${companyName} to ${vendorName}${expectedOn ? `, to be delivered by ${formatDay(expectedOn)}` : ''}.`}
    >
      <Panel flush>
        <RowsTable label="Lines" rows={order.lines} columns={columns} />
        <Sums sums={{ 'With freight and tax': formatMoney(order.total, currency) }} />
      </Panel>
      {confirmation && (
        <Callout status="success" title={`You have confirmed delivery on ${formatDay(confirmation.deliveryOn)}`}>
          If that changes, give the new day here.
        </Callout>
      )}
      <ConfirmationForm key={confirmation?.at} order={order} token={token} onDone={setOrder} />
    </StandalonePage>
  );
}

function ConfirmationForm(props: {
  order: VendorsOrder;
  token: string;
  onDone: (order: VendorsOrder) => void;
}): ReactElement {
  const { confirmation, expectedOn } = props.order;
  const form = useOperationForm({
    operation: vendorLinks.confirm,
    values: {
      token: props.token,
      deliveryOn: confirmation?.deliveryOn ?? expectedOn ?? '',
      ...textsOf(confirmation ?? undefined, ['reference', 'remarks']),
    },
    onDone: props.onDone,
  });
  return (
    <Form form={form}>
      <FieldRow>
        <TextField name="deliveryOn" label="Delivery on" type="date" />
        <TextField name="reference" label="Your order number" />
      </FieldRow>
      <NoteField name="remarks" label="Remarks" />
      <FormButtons submit="Confirm order" />
    </Form>
  );
}

export function VendorOrderPage(): ReactElement {
  return (
    <BehindLink open={vendorLinks.openOrder}>{(opened, token) => <Order opened={opened} token={token} />}</BehindLink>
  );
}
