import { Text } from '@chakra-ui/react';
import { type Invoice, invoices, pages, type VendorBill, vendorBills } from '@fairlead/contracts';
import {
  DateField,
  decimalColumn,
  DecimalField,
  DialogButton,
  FieldRow,
  Form,
  formatMoney,
  formatQuantity,
  FormButtons,
  type LineColumn,
  LineFact,
  LineGrid,
  NoteField,
  notify,
  Panel,
  TextField,
  useOperationForm,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';

type Document = Invoice | VendorBill;

interface FormProps {
  document: Document;
  onDone: () => void;
}

function pageOf(document: Document): (id: string) => string {
  return 'vendorId' in document ? pages.vendorBill : pages.invoice;
}

function creditColumns({ lines, currency }: Document): LineColumn[] {
  const billed = (index: number): string => {
    const { quantity = '0', amount = '0' } = lines[index] ?? {};
    return `${formatQuantity(quantity)} for ${formatMoney(amount, currency)}`;
  };
  return [
    {
      header: 'Line',
      width: 'minmax(0, 1fr)',
      cell: (_line, index) => <Text py="2">{lines[index]?.description}</Text>,
    },
    {
      header: 'Billed',
      width: '9rem',
      align: 'end',
      fullOnPhone: true,
      cell: (_line, index) => <LineFact label="Billed">{billed(index)}</LineFact>,
    },
    decimalColumn('quantity', 'Quantity', '5.5rem'),
    decimalColumn('amount', 'Amount', '7rem', 'As billed'),
  ];
}

function CreditForm({ document, onDone }: FormProps): ReactElement {
  const isBill = 'vendorId' in document;
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: isBill ? vendorBills.credit : invoices.credit,
    posts: { page: pageOf(document) },
    draftName: `credit ${document.id}`,
    record: document,
    values: {
      vendorNumber: '',
      taxRate: '',
      date: useToday(),
      reason: '',
      lines: document.lines.map(({ id }) => ({ lineId: id, quantity: '', amount: '' })),
    },
    // A line that is left empty beside others credits nothing.
    toInput: ({ lines, ...values }) => ({
      ...values,
      lines: lines.some(({ quantity, amount }) => quantity || amount)
        ? lines.map((line) => (line.quantity || line.amount ? line : { ...line, amount: '0' }))
        : undefined,
    }),
    onDone: ({ id, number }) => {
      notify(`${number ?? ''} credits ${document.number ?? ''}`);
      onDone();
      return navigate(pageOf(document)(id));
    },
  });
  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">
        Leave the lines empty to credit all that is left. A quantity is taken back at its price, or for the amount
        beside it. An amount alone lowers the price. A credit note can't be changed afterwards.
      </Text>
      {!isBill && (document.origin === 'work' || document.lines.some(({ charge }) => charge === 'tariff')) && (
        <Text color="fg.muted">
          Work that is taken back can be corrected, and goes on the next invoice. To waive a charge, give only its
          amount.
        </Text>
      )}
      <Panel flush>
        <LineGrid columns={creditColumns(document)} />
      </Panel>
      <FieldRow>
        {isBill && <TextField name="vendorNumber" label="Their number" />}
        <DateField name="date" label="Date" />
        {!isBill && document.broughtForward && (
          <DecimalField name="taxRate" label="Tax % in it" hint="The amount includes this tax, which is taken back." />
        )}
      </FieldRow>
      <NoteField name="reason" label="Reason" />
      <FormButtons submit={isBill ? 'Record credit note' : 'Issue credit note'} />
    </Form>
  );
}

function WriteOffForm({ document, onDone }: FormProps): ReactElement {
  const form = useOperationForm({
    operation: 'vendorId' in document ? vendorBills.writeOff : invoices.writeOff,
    posts: { page: pageOf(document) },
    draftName: `write-off ${document.id}`,
    record: document,
    values: { amount: document.balance, date: useToday(), reason: '' },
    onDone: ({ balance, currency }) => {
      notify(`Written off. ${formatMoney(balance, currency)} is left`);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <FieldRow>
        <DecimalField name="amount" label={`Amount in ${document.currency}`} />
        <DateField name="date" label="Date" />
      </FieldRow>
      <NoteField name="reason" label="Reason" />
      <FormButtons submit="Write off" />
    </Form>
  );
}

/** The two ways to lessen a debt without money. */
export function CreditAndWriteOff({ document }: { document: Document }): ReactElement {
  const { actions } = document;
  const number = document.number ?? '';
  return (
    <>
      <DialogButton
        label="Write off"
        title={`Write off on ${number}`}
        size="sm"
        variant="ghost"
        offered={actions.includes('write-off')}
      >
        {(close) => <WriteOffForm document={document} onDone={close} />}
      </DialogButton>
      <DialogButton
        label="Credit"
        title={`Credit ${number}`}
        size="sm"
        variant="ghost"
        wide
        offered={actions.includes('credit')}
      >
        {(close) => <CreditForm document={document} onDone={close} />}
      </DialogButton>
    </>
  );
}
