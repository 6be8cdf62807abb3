import { type Contract, contracts, jobs, pages } from '@fairlead/contracts';
import { decimal, toAmount } from '@fairlead/money';
import {
  Callout,
  Day,
  Facts,
  formatQuantity,
  LinkButton,
  linkTo,
  ListPreview,
  Loaded,
  Money,
  Page,
  Panel,
  RecordLink,
  useMay,
  useRead,
  useRecordId,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { InvoicesPreview } from '../../../shared/billing/invoice-columns';
import { paths } from '../../../shared/billing/paths';
import { jobColumn } from '../../../shared/jobs/job-parts';
import { paymentTerms } from '../../../shared/masters/trade-terms';
import { RecordHistory } from '../../../shared/records/record-history';
import { partyPage } from '../payments/payment-columns';
import { CeilingGauge, ContractStatus } from './contract-columns';
import { Rates } from './rates';

function ContractFacts({ contract }: { contract: Contract }): ReactElement {
  const { customerId, endsOn, noticeBy, ceiling, currency } = contract;
  const percent = (rate: string): string | false => Number(rate) > 0 && `${formatQuantity(rate)}%`;
  return (
    <Panel>
      <Facts
        facts={{
          [customerId ? 'Customer' : 'Vendor']: <RecordLink to={partyPage(contract)}>{contract.partyName}</RecordLink>,
          [customerId ? 'Their order' : 'Their reference']: contract.customerReference,
          Starts: <Day date={contract.startsOn} />,
          Ends: endsOn ? <Day date={endsOn} /> : 'Open-ended',
          'Notice by': noticeBy && <Day date={noticeBy} />,
          Division: linkTo(pages.division, contract.divisionId, contract.divisionName),
          'Payment terms': paymentTerms(contract.paymentTermsDays),
          Tax: percent(contract.taxRate),
          'Mark-up on costs': percent(contract.markupRate),
          Signature: contract.signatureRequired && 'Required before billing',
          Tariff: linkTo(pages.tariff, contract.tariffId, contract.tariffName),
          Discount: percent(contract.discountRate),
          'Kept by': contract.owner.name,
          Billed: customerId && <Money amount={contract.billed} currency={currency} />,
        }}
        notes={{ Ceiling: ceiling && <CeilingGauge contract={contract} />, Note: contract.note }}
      />
    </Panel>
  );
}

function Body({ contract }: { contract: Contract }): ReactElement {
  const { id, customerId, billed, ceiling, currency } = contract;
  const beyond = decimal(billed).minus(ceiling ?? billed);
  const may = useMay();
  return (
    <>
      {beyond.greaterThan(0) && (
        <Callout status="warning">
          <Money amount={toAmount(beyond, currency)} currency={currency} /> has been billed beyond the ceiling.
        </Callout>
      )}
      <WithAside aside={<RecordHistory id={id} />}>
        <ContractFacts contract={contract} />
        {customerId && <Rates contract={contract} />}
        {customerId && may('job.read') && (
          <ListPreview
            title="Jobs"
            list={jobs.list}
            filters={{ contractId: id }}
            all={pages.jobs}
            columns={[jobColumn.job, jobColumn.days, jobColumn.status]}
            rowLink={(job) => pages.job(job.id)}
            none="No job has been planned yet."
          />
        )}
        {customerId && may('invoice.read') && (
          <InvoicesPreview
            title="Invoices"
            filters={{ contractId: id }}
            none="Nothing has been invoiced yet."
            withoutCustomer
          />
        )}
      </WithAside>
    </>
  );
}

/** What was agreed, and how much of it has been billed? */
export function ContractPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(contracts.get, { id });
  const contract = query.currentData;
  const plansJobs = useMay()('job.write') && contract?.customerId && contract.status !== 'ended';
  return (
    <Page
      title={contract?.title ?? 'Contract'}
      summary={contract?.number}
      back={{ to: paths.contracts, label: 'Contracts' }}
      status={contract && <ContractStatus contract={contract} />}
      actions={
        <>
          {contract?.actions.includes('edit') && (
            <LinkButton variant="outline" to={`${pages.contract(id)}/edit`}>
              Edit
            </LinkButton>
          )}
          {plansJobs && (
            <LinkButton variant="outline" to={`${pages.job('new')}?contractId=${id}`}>
              Plan a job
            </LinkButton>
          )}
          {contract?.actions.includes('invoice') && (
            <LinkButton to={`${pages.contract(id)}/invoice`}>Invoice work</LinkButton>
          )}
        </>
      }
    >
      <Loaded query={query}>{(loaded) => <Body contract={loaded} />}</Loaded>
    </Page>
  );
}
