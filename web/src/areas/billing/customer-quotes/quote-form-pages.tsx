import { Stack } from '@chakra-ui/react';
import {
  type CustomerQuote,
  customerQuotes,
  pages,
  USUAL_DAYS_OF_VALIDITY,
  USUAL_JOB_MINUTES,
} from '@fairlead/contracts';
import {
  addDays,
  Callout,
  DecimalField,
  FieldRow,
  filled,
  Form,
  FormButtons,
  LineGrid,
  LinkButton,
  Loaded,
  MomentField,
  MultiPickerField,
  named,
  NoteField,
  Page,
  Panel,
  SelectField,
  TextField,
  useOperationForm,
  useProfile,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { assetSource } from '../../../shared/assets/pickers';
import { paths } from '../../../shared/billing/paths';
import { CustomerField, OwnDivisionField } from '../../../shared/billing/pickers';
import { TariffField } from '../../../shared/billing/tariff-parts';
import { TaxRateField } from '../../../shared/masters/tax-rate-field';
import { CurrencyField } from '../../../shared/masters/trade-terms';
import { useCurrencyOfChoice } from '../../../shared/masters/use-currency-of-choice';
import { lineOfRate, rateColumns, rateEditing } from './rate-lines';

const PRICINGS = [
  { value: 'rates', label: 'Rates' },
  { value: 'tariff', label: 'A tariff' },
];

function HarbourJobFields(): ReactElement {
  return (
    <>
      <FieldRow>
        <TariffField name="harbourJob.tariffId" />
        <DecimalField name="harbourJob.discountRate" label="Discount %" placeholder="0" />
        <TextField name="harbourJob.shipName" label="Ship" />
        <DecimalField name="harbourJob.grossTonnage" label="Gross tonnage" />
        <DecimalField name="harbourJob.lengthMetres" label="Length, m" />
      </FieldRow>
      <FieldRow>
        <TextField name="harbourJob.from" label="From" />
        <TextField name="harbourJob.to" label="To" />
        <MomentField name="harbourJob.startsAt" label="When" />
        <DecimalField name="harbourJob.minutes" label="Minutes" />
        <DecimalField name="harbourJob.boats" label="Boats" />
      </FieldRow>
    </>
  );
}

function Fields({ isNew }: { isNew: boolean }): ReactElement {
  const byTariff = useWatch({ name: 'pricedBy' }) === 'tariff';
  useCurrencyOfChoice();
  return (
    <>
      <Panel>
        <Stack gap="4">
          <FieldRow>
            {isNew && <CustomerField name="customerId" label="Customer" />}
            <TextField name="title" label="Title" />
            <SelectField name="pricedBy" label="Priced by" options={PRICINGS} />
          </FieldRow>
          {byTariff ? (
            <HarbourJobFields />
          ) : (
            <FieldRow>
              <TextField name="startsOn" label="First day" type="date" />
              <TextField name="endsOn" label="Last day" type="date" />
              <CurrencyField />
            </FieldRow>
          )}
          <FieldRow>
            <TextField name="validUntil" label="Valid until" type="date" />
            <TaxRateField name="taxRate" label="Tax %" />
            <OwnDivisionField placeholder="The whole company" />
          </FieldRow>
          <MultiPickerField
            name="assetIds"
            label="Pencil in"
            hint="She shows on the job timeline, and can still be booked for other work."
            source={assetSource}
          />
        </Stack>
      </Panel>
      {!byTariff && <LineGrid name="rates" columns={rateColumns} editing={rateEditing} />}
      <Panel>
        <NoteField name="terms" label="Terms" hint="Printed under the prices." />
      </Panel>
    </>
  );
}

function QuoteForm({ quote }: { quote?: CustomerQuote }): ReactElement {
  const navigate = useNavigate();
  const { baseCurrency } = useProfile().company;
  const today = useToday();
  const job = quote?.harbourJob;
  const form = useOperationForm({
    operation: quote ? customerQuotes.update : customerQuotes.create,
    posts: quote ? undefined : { page: pages.customerQuote, change: customerQuotes.update },
    record: quote,
    values: {
      customerId: null,
      title: quote?.title ?? '',
      pricedBy: job ? 'tariff' : 'rates',
      startsOn: quote?.startsOn ?? '',
      endsOn: quote?.endsOn ?? '',
      currency: quote?.currency ?? baseCurrency,
      validUntil: quote?.validUntil ?? addDays(today, USUAL_DAYS_OF_VALIDITY),
      taxRate: quote?.taxRate ?? '',
      divisionId: named(quote?.divisionId, quote?.divisionName),
      assetIds: quote?.pencilled.map(({ id, name }) => ({ id, label: name })) ?? [],
      terms: quote?.terms ?? '',
      rates: quote?.rates.length ? quote.rates.map(lineOfRate) : [rateEditing.blank],
      harbourJob: {
        tariffId: named(job?.tariffId, job?.tariffName),
        discountRate: job?.discountRate ?? '',
        shipName: job?.shipName ?? '',
        grossTonnage: job?.grossTonnage ?? '',
        lengthMetres: job?.lengthMetres ?? '',
        from: job?.from ?? '',
        to: job?.to ?? '',
        startsAt: job?.startsAt ?? '',
        minutes: String(job?.minutes ?? USUAL_JOB_MINUTES),
        boats: String(job?.boats ?? 1),
      },
    },
    toInput: (values) => ({
      ...values,
      // An emptied rate of tax means zero. Left out, it would keep its saved value.
      taxRate: values.taxRate || (quote ? '0' : ''),
      ...(values.pricedBy === 'tariff'
        ? { rates: [] }
        : { harbourJob: null, rates: filled(values.rates, rateEditing) }),
    }),
    onDone: ({ id }) => navigate(pages.customerQuote(id), { replace: true }),
  });
  return (
    <Form form={form}>
      {quote?.issuedOn && (
        <Callout status="info">
          The customer has revision {quote.revision}. A change to what it says makes the draft of revision{' '}
          {quote.revision + 1}.
        </Callout>
      )}
      <Fields isNew={!quote} />
      <FormButtons submit="Save quote">
        <LinkButton variant="ghost" to={quote ? pages.customerQuote(quote.id) : paths.quotes}>
          Cancel
        </LinkButton>
      </FormButtons>
    </Form>
  );
}

export function NewCustomerQuotePage(): ReactElement {
  return (
    <Page title="New quote" back={{ to: paths.quotes, label: 'Quotes to customers' }}>
      <QuoteForm />
    </Page>
  );
}

export function EditCustomerQuotePage(): ReactElement {
  const id = useRecordId();
  const query = useRead(customerQuotes.get, { id });
  return (
    <Page
      title={`Edit ${query.currentData?.number ?? 'quote'}`}
      back={{ to: pages.customerQuote(id), label: 'Back to the quote' }}
    >
      <Loaded query={query}>{(quote) => <QuoteForm quote={quote} />}</Loaded>
    </Page>
  );
}
