import { contracts, type Customer, customers, pages, payments } from '@fairlead/contracts';
import {
  Facts,
  LinkButton,
  ListPreview,
  Loaded,
  MailLink,
  Page,
  Panel,
  SheetButton,
  useMay,
  useRead,
  useRecordId,
  WithAside,
  withFilters,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { InvoicesPreview } from '../../../shared/billing/invoice-columns';
import { paths } from '../../../shared/billing/paths';
import { customerKind } from '../../../shared/billing/pickers';
import { MasterForm } from '../../../shared/masters/master-form';
import { ActiveStatus } from '../../../shared/masters/master-register';
import { paymentTerms } from '../../../shared/masters/trade-terms';
import { RecordHistory } from '../../../shared/records/record-history';
import { contractColumn } from '../contracts/contract-columns';
import { paymentColumn } from '../payments/payment-columns';
import { Receivables } from '../reports/ageing-bands';

const countries = new Intl.DisplayNames(undefined, { type: 'region' });

function Actions({ customer }: { customer: Customer }): ReactElement {
  const { id, name, actions } = customer;
  const may = useMay();

  return (
    <>
      {actions.includes('edit') && (
        <SheetButton label="Edit" title={name}>
          {(close) => <MasterForm kind={customerKind} row={customer} onDone={close} />}
        </SheetButton>
      )}
      {may('finance.read') && (
        <LinkButton variant="outline" to={`${pages.customer(id)}/statement`}>
          Statement
        </LinkButton>
      )}
      {may('payment.write') && (
        <LinkButton to={withFilters(pages.payment('new'), { party: id })}>Receive payment</LinkButton>
      )}
    </>
  );
}

function Body({ customer }: { customer: Customer }): ReactElement {
  const { id: customerId, code, email, phone, address, country, taxNumber, currency } = customer;
  const may = useMay();
  return (
    <WithAside aside={<RecordHistory id={customerId} />}>
      {may('finance.read') && <Receivables title="What they owe" customerId={customerId} />}
      <Panel>
        <Facts
          facts={{
            Code: code,
            'E-mail': email && <MailLink address={email} />,
            Phone: phone,
            Address: address,
            Country: country && countries.of(country),
            'Tax number': taxNumber,
            Currency: currency,
            'Payment terms': paymentTerms(customer.paymentTermsDays),
            'Harbour jobs': customer.invoicedWeekly && 'Invoiced weekly',
          }}
        />
      </Panel>
      {may('invoice.read') && (
        <InvoicesPreview
          title="Latest invoices"
          filters={{ customerId }}
          none="Nothing has been invoiced yet."
          withoutCustomer
        />
      )}
      {may('payment.read') && (
        <ListPreview
          title="Latest payments"
          list={payments.list}
          filters={{ customerId }}
          all={paths.payments}
          columns={[paymentColumn.number, paymentColumn.date, paymentColumn.status, paymentColumn.amount]}
          rowLink={({ id }) => pages.payment(id)}
          none="Nothing has been paid yet."
        />
      )}
      {may('contract.read') && (
        <ListPreview
          title="Contracts"
          list={contracts.list}
          filters={{ customerId, sort: '-endsOn' }}
          all={paths.contracts}
          columns={[contractColumn.number, contractColumn.status, contractColumn.billed]}
          rowLink={({ id }) => pages.contract(id)}
          none="There is no contract yet."
        />
      )}
    </WithAside>
  );
}

/** What do they owe, and do they pay on time? */
export function CustomerPage(): ReactElement {
  const query = useRead(customers.get, { id: useRecordId() });
  const customer = query.currentData;
  return (
    <Page
      title={customer?.name ?? 'Customer'}
      back={{ to: paths.customers, label: 'Customers' }}
      status={customer && <ActiveStatus active={customer.active} />}
      actions={customer && <Actions customer={customer} />}
    >
      <Loaded query={query}>{(loaded) => <Body customer={loaded} />}</Loaded>
    </Page>
  );
}
