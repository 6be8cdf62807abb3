import { Button, Stack, Text } from '@chakra-ui/react';
import { goodsReceipts, type OrderLine, pages, type PurchaseOrder, type Tracking } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import {
  Callout,
  DateField,
  decimalColumn,
  FieldRow,
  Form,
  FormButtons,
  type LineColumn,
  LineGrid,
  Panel,
  Status,
  TextField,
  useOperationForm,
  useToday,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { followUpColumns } from '../../../shared/inventory/follow-up-columns';
import { LotFields, noLots, sentLots, type TypedLots } from '../../../shared/inventory/lot-fields';
import { useOpenPosted } from '../postings/posting-form';

interface DeliveredLine extends TypedLots {
  orderLineId: string;
  acceptedQuantity: string;
  rejectedQuantity: string;
}

function leftOn({ quantity, receivedQuantity }: OrderLine): string {
  return plain(decimal(quantity).minus(receivedQuantity).clamp(0, Infinity));
}

function emptyLine({ id }: Pick<OrderLine, 'id'>): DeliveredLine {
  return { orderLineId: id, acceptedQuantity: '', rejectedQuantity: '', ...noLots };
}

interface DeliveryFormProps {
  order: PurchaseOrder;
  /** By the item's id, for those that are tracked. */
  tracking: Partial<Record<string, Tracking>>;
}

export function DeliveryForm({ order, tracking }: DeliveryFormProps): ReactElement {
  // The order may complete while this is open, by this very receipt or by a try whose answer was lost.
  const [wasReceivable] = useState(order.actions.includes('receive'));
  const orderLine = (id: string | undefined): OrderLine | undefined => order.lines.find((line) => line.id === id);
  const trackingOf = (line: OrderLine | undefined): Tracking => tracking[line?.itemId ?? ''] ?? 'none';

  const form = useOperationForm({
    operation: goodsReceipts.post,
    posts: { page: pages.goodsReceipt, reverse: goodsReceipts.reverse },
    draftName: `receipt.${order.id}`,
    values: {
      purchaseOrderId: order.id,
      date: useToday(),
      deliveryNote: '',
      note: '',
      lines: order.lines.map((line) => ({ ...emptyLine(line), acceptedQuantity: line.held ? '' : leftOn(line) })),
    },
    rows: {
      lines: {
        key: ({ orderLineId }) => orderLineId,
        name: ({ orderLineId }) => orderLine(orderLineId)?.itemName ?? '',
        fixed: true,
      },
    },
    toInput: (typed) => ({
      ...typed,
      lines: typed.lines.map((line) => ({
        ...line,
        ...sentLots(line, trackingOf(orderLine(line.orderLineId))),
        acceptedQuantity: line.acceptedQuantity || '0',
        // Such a line shows no fields, so nothing that was typed in it before is sent.
        ...(orderLine(line.orderLineId)?.held && { ...emptyLine({ id: line.orderLineId }), acceptedQuantity: '0' }),
      })),
    }),
    onDone: useOpenPosted(pages.goodsReceipt),
  });

  if (!wasReceivable && !form.wasPosted && !order.actions.includes('receive')) {
    return (
      <Callout status="info">
        This order is not open for you to receive against. Its own page says how it stands.
      </Callout>
    );
  }

  const typedLines = (): DeliveredLine[] => form.fields.getValues('lines') as DeliveredLine[];
  const setLines = (lines: DeliveredLine[]): void => form.fields.setValue('lines', lines);
  const column = followUpColumns((index) => orderLine(typedLines()[index]?.orderLineId));
  const unlessHeld = ({ cell, ...rest }: LineColumn, held: ReactElement | null): LineColumn => ({
    ...rest,
    cell: column.about((line, name, index) => (line.held ? held : cell(name, index))),
  });
  const lots: LineColumn = {
    header: 'Lot and expiry, or serial numbers',
    width: '17rem',
    fullOnPhone: true,
    cell: column.about((line, name, index) => (
      <Stack gap="0.5">
        <LotFields line={name} tracking={trackingOf(line)} entering />
        {trackingOf(line) === 'lot' && (
          <Button
            variant="ghost"
            size="2xs"
            alignSelf="start"
            onClick={() => setLines(typedLines().toSpliced(index + 1, 0, emptyLine(line)))}
          >
            Add another lot
          </Button>
        )}
      </Stack>
    )),
  };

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
        <LineGrid
          columns={[
            column.item,
            column.fact('Ordered', (line) => [line.quantity, line.unitCode]),
            column.fact('Still to come', (line) => [leftOn(line), line.unitCode]),
            unlessHeld(
              decimalColumn('acceptedQuantity', 'Accepted', '7.5rem', '0'),
              <Status tone="waiting">Needs approval</Status>,
            ),
            unlessHeld(decimalColumn('rejectedQuantity', 'Rejected', '7.5rem', '0'), null),
            ...(order.lines.some((line) => trackingOf(line) !== 'none') ? [unlessHeld(lots, null)] : []),
          ]}
        />
        <Text px="4" py="3" color="fg.muted" fontSize="xs">
          Only accepted goods enter stock. What is rejected or missing stays open on the order.
        </Text>
      </Panel>
      <FormButtons submit="Post receipt">
        <Button
          variant="ghost"
          onClick={() => setLines(typedLines().map((line) => ({ ...line, acceptedQuantity: '' })))}
        >
          Clear quantities
        </Button>
      </FormButtons>
    </Form>
  );
}
