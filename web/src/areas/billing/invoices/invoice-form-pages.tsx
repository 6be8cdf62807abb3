import { Stack } from '@chakra-ui/react';
import { type Invoice, invoices, pages } from '@fairlead/contracts';
import {
  type Choice,
  DateField,
  FieldRow,
  Form,
  FormButtons,
  LinkButton,
  Loaded,
  named,
  NoteField,
  Page,
  Panel,
  TextField,
  TickField,
  useOperationForm,
  useProfile,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { AssetField } from '../../../shared/assets/pickers';
import { paths } from '../../../shared/billing/paths';
import { ContractField, CustomerField, OwnDivisionField } from '../../../shared/billing/pickers';
import { JobField } from '../../../shared/jobs/job-field';
import { CurrencyField } from '../../../shared/masters/trade-terms';
import { useCurrencyOfChoice } from '../../../shared/masters/use-currency-of-choice';
import { TaxTreatmentFields } from '../documents/tax-treatment-fields';
import { blankLine, TypedLines, typedValuesOf, withoutBlankEnd } from '../documents/typed-lines';

function SubjectFields(): ReactElement {
  const customer = useWatch({ name: 'customerId' }) as Choice | null;
  useCurrencyOfChoice();
  return (
    <FieldRow>
      <CustomerField name="customerId" label="Customer" />
      <ContractField name="contractId" label="Contract" customerId={customer?.id} />
      <JobField name="jobId" label="Job" />
      <AssetField name="assetId" label="Earned by vessel or asset" />
      <CurrencyField />
    </FieldRow>
  );
}

function InvoiceForm({ invoice }: { invoice?: Invoice }): ReactElement {
  const navigate = useNavigate();
  const { baseCurrency } = useProfile().company;
  const today = useToday();
  const workedOut = invoice?.lines.filter(({ charge }) => charge) ?? [];
  const typed = invoice?.lines.filter(({ charge }) => !charge).map(typedValuesOf) ?? [];
  const isByHand = workedOut.length === 0;

  const form = useOperationForm({
    operation: invoice ? invoices.update : invoices.create,
    posts: invoice ? undefined : { page: pages.invoice, change: invoices.update },
    record: invoice,
    values: {
      customerId: named(invoice?.customerId, invoice?.customerName),
      contractId: named(invoice?.contractId, invoice?.contractNumber),
      jobId: named(invoice?.jobId, invoice?.jobNumber),
      assetId: named(invoice?.assetId, invoice?.assetName),
      divisionId: named(invoice?.divisionId, invoice?.divisionName),
      currency: invoice?.currency ?? baseCurrency,
      date: invoice?.date ?? today,
      dueOn: invoice?.termsDays === null ? invoice.dueOn : '',
      customerReference: invoice?.customerReference ?? '',
      pricesIncludeTax: invoice?.pricesIncludeTax ?? false,
      taxCategory: invoice?.taxCategory ?? '',
      taxExemption: invoice?.taxExemption ?? '',
      note: invoice?.note ?? '',
      lines: typed.length > 0 ? typed : [blankLine],
    },
    toInput: (values) => ({ ...values, lines: withoutBlankEnd(values.lines, { keep: Number(isByHand) }) }),
    onDone: ({ id }) => navigate(pages.invoice(id), { replace: true }),
  });

  return (
    <Form form={form}>
      <Panel>
        <Stack gap="4">
          {isByHand && <SubjectFields />}
          <FieldRow>
            <TextField name="customerReference" label="Their order number" />
            <DateField name="date" label="Date" />
            <TextField name="dueOn" label="Due" type="date" hint="Empty for the payment terms." />
            <OwnDivisionField placeholder="The contract's" />
          </FieldRow>
          <FieldRow>
            <NoteField name="note" label="Note" hint="Printed on the invoice." />
            <TaxTreatmentFields />
          </FieldRow>
        </Stack>
      </Panel>
      <TypedLines side="income" fixed={workedOut}>
        {isByHand ? (
          <TickField name="pricesIncludeTax" label="Prices include tax" />
        ) : (
          'The lines that came from the contract stay as they are, and count in these sums.'
        )}
      </TypedLines>
      <FormButtons submit="Save draft">
        <LinkButton variant="ghost" to={invoice ? pages.invoice(invoice.id) : paths.invoices}>
          Cancel
        </LinkButton>
      </FormButtons>
    </Form>
  );
}

export function NewInvoicePage(): ReactElement {
  return (
    <Page title="New invoice" back={{ to: paths.invoices, label: 'Invoices' }}>
      <InvoiceForm />
    </Page>
  );
}

export function EditInvoicePage(): ReactElement {
  const id = useRecordId();
  return (
    <Page title="Edit draft invoice" back={{ to: pages.invoice(id), label: 'Back to the invoice' }}>
      <Loaded query={useRead(invoices.get, { id })}>{(invoice) => <InvoiceForm invoice={invoice} />}</Loaded>
    </Page>
  );
}
