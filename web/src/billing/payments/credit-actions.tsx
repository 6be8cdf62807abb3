import { type invoices, pages, payments, type vendorBills } from '@fairlead/contracts';
import {
  DateField,
  DecimalField,
  DialogButton,
  FieldRow,
  Form,
  FormButtons,
  formatMoney,
  notify,
  TextField,
  useOperationForm,
  useToday,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { AllocationLines, type Debt, type Party, spread, useAllocations, WithDebts } from './allocations';

interface CreditProps {
  /** A payment or a credit note. */
  credit: Party & { id: string; version: number; currency: string; actions: string[] };
  left: string;
  allocate: (typeof payments | typeof invoices | typeof vendorBills)['allocate'];
}

type FormProps = CreditProps & { onDone: () => void };

function AllocateForm({ credit, left, allocate, onDone, ...given }: FormProps & { debts: Debt[] }): ReactElement {
  // The lines stay as they were opened, whatever is paid meanwhile.
  const [debts] = useState(given.debts);
  const form = useOperationForm({
    ...useAllocations(),
    operation: allocate,
    record: credit,
    values: { lines: spread(left, credit.currency, debts) },
    onDone: () => {
      notify('The credit is applied');
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <AllocationLines debts={debts} />
      {debts.length > 0 && <FormButtons submit="Apply credit" />}
    </Form>
  );
}

function RefundForm({ credit: { id, customerId, vendorId, currency }, left, onDone }: FormProps): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: payments.post,
    values: { customerId, vendorId, refundOfId: id, amount: left, date: useToday(), reference: '' },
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
