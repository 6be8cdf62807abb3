import { Button, Text } from '@chakra-ui/react';
import { pages, type StockTransfer, stockTransfers, type TransferLine } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import {
  DateField,
  decimalColumn,
  DecimalField,
  FieldRow,
  Form,
  formatQuantity,
  FormButtons,
  LineGrid,
  Loaded,
  notify,
  orZero,
  Page,
  Panel,
  TextField,
  useOperationForm,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import { type ReactElement, useEffect, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { followUpColumns, offersLots } from '../../../shared/inventory/follow-up-columns';
import { choiceAmong, noLots, sentLots } from '../../../shared/inventory/lot-fields';

export function ReceiveTransferPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(stockTransfers.get, { id });
  const transfer = query.currentData;
  return (
    <Page
      title={transfer ? `Receive ${transfer.number}` : 'Receive transfer'}
      summary={transfer && `From ${transfer.warehouseName}, into ${transfer.toWarehouseName}`}
      back={{ to: pages.stockTransfer(id), label: transfer?.number ?? 'Transfer' }}
    >
      <Loaded query={query}>{(loaded) => <ArrivalForm key={id} transfer={loaded} />}</Loaded>
    </Page>
  );
}

function underWay({ quantity, receivedQuantity, lostQuantity }: TransferLine): string {
  return plain(decimal(quantity).minus(receivedQuantity).minus(lostQuantity));
}

/** Arrived follows what is typed as lost, until it has been typed itself. Then what is missing can be marked as lost. */
function LostField({ line, inTransit }: { line: string; inTransit: string }): ReactElement {
  const { setValue } = useFormContext();
  const [arrivedField, lostField] = [`${line}.receivedQuantity`, `${line}.lostQuantity`];
  const [arrived = '0', lost = '0'] = (useWatch({ name: [arrivedField, lostField] }) as string[]).map((typed) =>
    orZero(typed),
  );
  const besides = (quantity: string): string => plain(decimal(inTransit).minus(quantity).clamp(0, Infinity));

  const lostBefore = useRef(lost);
  useEffect(() => {
    const follows = lost !== lostBefore.current && decimal(arrived).equals(besides(lostBefore.current));
    lostBefore.current = lost;
    if (follows) setValue(arrivedField, besides(lost), { shouldDirty: true });
  });

  const missing = besides(arrived);
  return (
    <>
      <DecimalField name={lostField} label="Lost" placeholder="0" />
      <Button
        variant="outline"
        size="2xs"
        mt="1"
        visibility={decimal(missing).greaterThan(lost) ? 'visible' : 'hidden'}
        onClick={() => setValue(lostField, missing, { shouldDirty: true })}
      >
        Write off {formatQuantity(missing)}
      </Button>
    </>
  );
}

function ArrivalForm({ transfer }: { transfer: StockTransfer }): ReactElement {
  const { id, lines } = transfer;
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: stockTransfers.receive,
    posts: { page: pages.stockTransfer },
    record: transfer,
    draftName: `transfer-receipt.${id}`,
    values: {
      date: useToday(),
      note: '',
      lines: lines.map((line) => ({
        transferLineId: line.id,
        receivedQuantity: underWay(line),
        lostQuantity: '',
        ...noLots,
      })),
    },
    rows: { lines: { key: ({ transferLineId }) => transferLineId, name: () => 'Line', fixed: true } },
    toInput: (typed) => ({
      ...typed,
      lines: typed.lines.map((line, index) => ({
        ...line,
        ...sentLots(line, choiceAmong(lines[index]?.lots ?? [])),
        receivedQuantity: line.receivedQuantity || '0',
      })),
    }),
    onDone: ({ number, status }) => {
      notify(status === 'received' ? `${number} is received` : `${number} is partly received`);
      return navigate(pages.stockTransfer(id), { replace: true });
    },
  });
  const column = followUpColumns((index) => lines[index]);

  return (
    <Form form={form} offered={transfer.actions.includes('receive')}>
      <Panel>
        <FieldRow>
          <DateField name="date" label="Date received" />
          <TextField name="note" label="Note" hint="Needed when something is written off." />
        </FieldRow>
      </Panel>
      <Panel flush>
        <LineGrid
          columns={[
            column.item,
            column.fact('Sent', (line) => [line.quantity, line.unitCode]),
            column.fact('In transit', (line) => [underWay(line), line.unitCode]),
            decimalColumn('receivedQuantity', 'Arrived', '7.5rem', '0'),
            {
              header: 'Lost',
              width: '7.5rem',
              align: 'end',
              cell: column.about((line, name) => <LostField line={name} inTransit={underWay(line)} />),
            },
            ...(offersLots(lines) ? [column.lots] : []),
          ]}
        />
        <Text px="4" py="3" color="fg.muted" fontSize="xs">
          What has neither arrived nor been lost stays in transit. A loss is written off at the cost that it left at.
        </Text>
      </Panel>
      <FormButtons submit="Post receipt" />
    </Form>
  );
}
