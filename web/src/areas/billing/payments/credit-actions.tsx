import { invoices, pages, payments, type vendorBills } from '@fairlead/contracts';
import {
  DateField,
  DecimalField,
  DialogButton,
  FieldRow,
  Form,
  formatMoney,
  FormButtons,
  notify,
  TextField,
  useOperationForm,
  useProfile,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { AllocationLines, type Debt, linesFor, type Party, spread, useAllocations, WithDebts } from './allocations';

interface CreditProps {
  /** A payment or a credit note. */
  credit: Party & { id: string; version: number; currency: string; actions: string[] };
  left: string;
  allocate: (typeof payments | typeof invoices | typeof vendorBills)['allocate'];
}

type FormProps = CreditProps & { onDone: () => void };

function pageOfCredit(allocate: CreditProps['allocate'], id: string): string {
  if (allocate === payments.allocate) return pages.payment(id);
  return allocate === invoices.allocate ? pages.invoice(id) : pages.vendorBill(id);
}

function AllocateForm({ credit, left, allocate, onDone, debts }: FormProps & { debts: Debt[] }): ReactElement {
  const form = useOperationForm({
    ...useAllocations(),
    operation: allocate,
    posts: { page: (id) => pageOfCredit(allocate, id) },
    record: credit,
    draftName: `allocation ${credit.id}`,
    values: { lines: spread(left, credit.currency, linesFor(debts)) },
    onDone: () => {
      notify('The credit is applied');
      onDone();
    },
  });
  const hasLines = (useWatch({ control: form.fields.control, name: 'lines' }) as unknown[]).length > 0;
  return (
    <Form form={form} guarded={false}>
      <AllocationLines />
      {hasLines && <FormButtons submit="Apply credit" />}
    </Form>
  );
}

function RefundForm({ credit: { id, customerId, vendorId, currency }, left, onDone }: FormProps): ReactElement {
  const navigate = useNavigate();
  const { baseCurrency } = useProfile().company;
  const form = useOperationForm({
    operation: payments.post,
    posts: { page: pages.payment, reverse: payments.reverse },
    draftName: `refund ${id}`,
    values: { customerId, vendorId, refundOfId: id, amount: left, exchangeRate: '', date: useToday(), reference: '' },
    onDone: (refund) => {
      notify(`${refund.number} is posted`);
      onDone();
      return navigate(pages.payment(refund.id));
    },
  });
  return (
    <Form form={form} guarded={false}>
      <FieldRow>
        <DecimalField name="amount" label={`Amount in ${currency}`} />
        <DateField name="date" label="Date" />
      </FieldRow>
      {currency !== baseCurrency && (
        <DecimalField
          name="exchangeRate"
          label={`${baseCurrency} for 1 ${currency}`}
          placeholder="The day's rate"
          hint="The rate that the bank used."
        />
      )}
      <TextField name="reference" label="Reference" />
      <FormButtons submit="Post refund" />
    </Form>
  );
}

/** The two things that can be done with credit. */
export function CreditActions(props: CreditProps): ReactElement {
  const { credit, left } = props;
  const amount = formatMoney(left, credit.currency);
  return (
    <>
      <DialogButton
        label="Refund"
        title={`Refund up to ${amount}`}
        size="sm"
        offered={credit.actions.includes('refund')}
      >
        {(close) => <RefundForm {...props} onDone={close} />}
      </DialogButton>
      <DialogButton
        label="Apply credit"
        title={`Apply ${amount}`}
        size="sm"
        variant="solid"
        wide
        offered={credit.actions.includes('allocate')}
      >
        {(close) => (
          <WithDebts party={credit} currency={credit.currency}>
            {(debts) => <AllocateForm {...props} debts={debts} onDone={close} />}
          </WithDebts>
        )}
      </DialogButton>
    </>
  );
}
