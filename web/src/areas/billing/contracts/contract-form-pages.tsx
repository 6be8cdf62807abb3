import { Stack } from '@chakra-ui/react';
import { type Contract, contracts, pages } from '@fairlead/contracts';
import {
  DecimalField,
  FieldRow,
  Form,
  FormButtons,
  LinkButton,
  Loaded,
  named,
  NoteField,
  Page,
  Panel,
  SelectField,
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
import { paths } from '../../../shared/billing/paths';
import { CustomerField, OwnDivisionField } from '../../../shared/billing/pickers';
import { TariffField } from '../../../shared/billing/tariff-parts';
import { MasterField } from '../../../shared/masters/master-field';
import { TaxRateField } from '../../../shared/masters/tax-rate-field';
import { CurrencyField } from '../../../shared/masters/trade-terms';
import { useCurrencyOfChoice } from '../../../shared/masters/use-currency-of-choice';
import { vendorKind } from '../../../shared/purchasing/vendor-kind';
import { TaxTreatmentFields } from '../documents/tax-treatment-fields';
import { RateFields, rateInput, rateValues } from './rate-fields';

const SIDES = [
  { value: 'customer', label: 'A customer' },
  { value: 'vendor', label: 'A vendor' },
];

function Fields({ isNew }: { isNew: boolean }): ReactElement {
  const withCustomer = useWatch({ name: 'with' }) === 'customer';
  useCurrencyOfChoice();
  return (
    <>
      <Panel>
        <Stack gap="4">
          <FieldRow>
            {isNew && <SelectField name="with" label="With" options={SIDES} />}
            {isNew && withCustomer && <CustomerField name="customerId" label="Customer" />}
            {isNew && !withCustomer && <MasterField kind={vendorKind} name="vendorId" label="Vendor" />}
            <TextField name="title" label="Title" />
            <TextField name="customerReference" label={withCustomer ? 'Their order number' : 'Their reference'} />
          </FieldRow>
          <FieldRow>
            <TextField name="startsOn" label="Starts" type="date" />
            <TextField name="endsOn" label="Ends" type="date" />
            <TextField name="noticeDays" label="Notice (days)" hint="Empty keeps it off the calendar." />
            <OwnDivisionField placeholder="The whole company" />
          </FieldRow>
          <FieldRow>
            <CurrencyField />
            <DecimalField name="ceiling" label="Value ceiling" />
            <TextField name="paymentTermsDays" label="Payment terms (days)" placeholder="Their usual" />
            {withCustomer && <TaxRateField name="taxRate" label="Tax %" />}
            {withCustomer && <DecimalField name="markupRate" label="Mark-up on costs %" placeholder="0" />}
          </FieldRow>
          {withCustomer && (
            <FieldRow>
              <TaxTreatmentFields />
            </FieldRow>
          )}
          {withCustomer && (
            <TickField
              name="signatureRequired"
              label="Bill only what the customer has signed"
              hint="Logs, hire and harbour jobs wait for a signature."
            />
          )}
          {withCustomer && (
            <FieldRow>
              <TariffField placeholder="None" hint="It prices their harbour jobs." />
              <DecimalField name="discountRate" label="Discount on the tariff %" placeholder="0" />
            </FieldRow>
          )}
          <NoteField name="note" label="Note" />
        </Stack>
      </Panel>
      {withCustomer && <RateFields />}
    </>
  );
}

function ContractForm({ contract }: { contract?: Contract }): ReactElement {
  const navigate = useNavigate();
  const { baseCurrency } = useProfile().company;
  const today = useToday();
  const form = useOperationForm({
    operation: contract ? contracts.update : contracts.create,
    posts: contract ? undefined : { page: pages.contract, change: contracts.update },
    record: contract,
    values: {
      with: contract?.vendorId ? 'vendor' : 'customer',
      customerId: null,
      vendorId: null,
      title: contract?.title ?? '',
      customerReference: contract?.customerReference ?? '',
      divisionId: named(contract?.divisionId, contract?.divisionName),
      startsOn: contract?.startsOn ?? today,
      endsOn: contract?.endsOn ?? '',
      noticeDays: contract ? String(contract.noticeDays ?? '') : '30',
      currency: contract?.currency ?? baseCurrency,
      ceiling: contract?.ceiling ?? '',
      paymentTermsDays: String(contract?.paymentTermsDays ?? ''),
      taxRate: contract?.taxRate ?? '',
      taxCategory: contract?.taxCategory ?? '',
      taxExemption: contract?.taxExemption ?? '',
      markupRate: contract?.markupRate ?? '',
      signatureRequired: contract?.signatureRequired ?? false,
      tariffId: named(contract?.tariffId, contract?.tariffName),
      discountRate: contract?.discountRate ?? '',
      note: contract?.note ?? '',
      rates: contract?.rates.map(rateValues) ?? [],
    },
    toInput: (values) => ({
      ...values,
      // An emptied figure means zero. Left out, it would keep its saved value.
      taxRate: values.taxRate || '0',
      markupRate: values.markupRate || '0',
      discountRate: values.discountRate || '0',
      ...(values.with === 'vendor' && { tariffId: null, discountRate: '0' }),
      ...(values.with === 'vendor'
        ? { customerId: null, taxRate: '0', taxCategory: '', taxExemption: '', markupRate: '0', rates: [] }
        : { vendorId: null, rates: values.rates.map(rateInput) }),
    }),
    onDone: ({ id }) => navigate(pages.contract(id), { replace: true }),
  });
  return (
    <Form form={form}>
      <Fields isNew={!contract} />
      <FormButtons submit="Save contract">
        <LinkButton variant="ghost" to={contract ? pages.contract(contract.id) : paths.contracts}>
          Cancel
        </LinkButton>
      </FormButtons>
    </Form>
  );
}

export function NewContractPage(): ReactElement {
  return (
    <Page title="New contract" back={{ to: paths.contracts, label: 'Contracts' }}>
      <ContractForm />
    </Page>
  );
}

export function EditContractPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(contracts.get, { id });
  return (
    <Page
      title={`Edit ${query.currentData?.number ?? 'contract'}`}
      back={{ to: pages.contract(id), label: 'Back to the contract' }}
    >
      <Loaded query={query}>{(contract) => <ContractForm contract={contract} />}</Loaded>
    </Page>
  );
}
