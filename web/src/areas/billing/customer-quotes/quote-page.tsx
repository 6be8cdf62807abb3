import { Box } from '@chakra-ui/react';
import { type CustomerQuote, customerQuotes, jobs, type OfferLine, pages } from '@fairlead/contracts';
import {
  Callout,
  type Column,
  Day,
  Facts,
  FileButton,
  formatQuantity,
  linkTo,
  Loaded,
  MailStatus,
  Money,
  Page,
  Panel,
  Quantity,
  RowsTable,
  StatusPath,
  Subline,
  Sums,
  useCompanyClock,
  useMay,
  useRead,
  useRecordId,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { paths } from '../../../shared/billing/paths';
import { pencilsOf } from '../../../shared/billing/pencils';
import { RecordHistory } from '../../../shared/records/record-history';
import { QuoteActions } from './quote-actions';
import { QuoteStatus } from './quote-status';

const STAGES = ['Draft', 'Issued', 'Accepted'];

/** A pencil holds nothing, so someone may have booked her since. */
function Clashes({ quote }: { quote: CustomerQuote }): ReactNode {
  const { timeZone } = useCompanyClock();
  const isOpen = quote.pencilled.length > 0 && (quote.status === 'draft' || quote.status === 'issued');
  const days = { from: quote.startsOn, to: quote.endsOn };
  const { currentData: booked } = useRead(jobs.timeline, useMay()('job.read') && isOpen ? days : undefined);
  if (!booked || !isOpen) return null;
  const pencils = pencilsOf(quote, timeZone);
  return booked.items
    .filter((booking) =>
      pencils.some(
        ({ assetId, startsAt, endsAt }) =>
          assetId === booking.assetId && startsAt < booking.endsAt && booking.startsAt < endsAt,
      ),
    )
    .map(({ id, assetName, jobId, jobNumber }) => (
      <Callout key={id} status="warning">
        {assetName} is booked for {linkTo(pages.job, jobId, jobNumber)} at that time.
      </Callout>
    ));
}

function Prices({ quote: { prices, currency, net, tax, total, taxRate } }: { quote: CustomerQuote }): ReactElement {
  const money = (amount: string): ReactElement => <Money amount={amount} currency={currency} />;
  const columns: Column<OfferLine>[] = [
    {
      header: 'For',
      cell: ({ description, working }) => (
        <Box whiteSpace="normal">
          {description}
          {working && <Subline>{working}</Subline>}
        </Box>
      ),
    },
    { header: 'Expected', align: 'end', cell: ({ quantity, unit }) => <Quantity value={quantity} unit={unit ?? ''} /> },
    { header: 'Price', align: 'end', cell: ({ unitPrice }) => money(unitPrice) },
    { header: 'Net', align: 'end', from: 'sm', cell: (line) => money(line.net) },
  ];
  return (
    <Panel flush>
      <RowsTable label="Prices" rows={prices.map((line, at) => ({ ...line, id: String(at) }))} columns={columns} />
      <Sums sums={{ Net: money(net), [`Tax at ${formatQuantity(taxRate)}%`]: money(tax), Total: money(total) }} />
    </Panel>
  );
}

function EarlierRevisions({ quote: { id, number, earlier } }: { quote: CustomerQuote }): ReactElement {
  const columns: Column<CustomerQuote['earlier'][number]>[] = [
    { header: 'Revision', cell: ({ revision }) => revision },
    { header: 'Issued', cell: ({ issuedOn }) => issuedOn && <Day date={issuedOn} /> },
    { header: 'Net', align: 'end', cell: ({ net, currency }) => <Money amount={net} currency={currency} /> },
    {
      header: 'Copy',
      align: 'end',
      cell: ({ revision }) => (
        <FileButton
          size="xs"
          operation={customerQuotes.pdf}
          input={{ id, revision }}
          fileName={`${number}-${revision}.pdf`}
        >
          {`Revision ${revision}`}
        </FileButton>
      ),
    },
  ];
  const rows = earlier.map((offer) => ({ ...offer, id: String(offer.revision) }));
  return (
    <Panel flush title="Earlier revisions">
      <RowsTable label="Earlier revisions" rows={rows} columns={columns} />
    </Panel>
  );
}

function Body({ quote }: { quote: CustomerQuote }): ReactElement {
  const { status, issuedOn, sent, pencilled, jobId } = quote;
  const boats = pencilled.map(({ id, name }) => <Box key={id}>{linkTo(pages.asset, id, name)}</Box>);
  return (
    <>
      {status !== 'declined' && <StatusPath stages={STAGES} reached={{ draft: 1, issued: 2, accepted: 3 }[status]} />}
      {status === 'accepted' && !jobId && <Callout status="warning">It has its contract, and no job yet.</Callout>}
      <Clashes quote={quote} />
      <WithAside aside={<RecordHistory id={quote.id} />}>
        <Panel>
          <Facts
            facts={{
              Customer: linkTo(pages.customer, quote.customerId, quote.customerName),
              Contract: linkTo(pages.contract, quote.contractId, quote.contractNumber),
              Job: linkTo(pages.job, jobId, quote.jobNumber),
              'First day': <Day date={quote.startsOn} />,
              'Last day': <Day date={quote.endsOn} />,
              'Pencilled in': boats.length > 0 && status !== 'accepted' && status !== 'declined' && boats,
              Tariff: quote.harbourJob && linkTo(pages.tariff, quote.harbourJob.tariffId, quote.harbourJob.tariffName),
              Issued: issuedOn && <Day date={issuedOn} />,
              'Valid until': <Day date={quote.validUntil} />,
              Mail: sent && <MailStatus sent={sent} />,
              Division: linkTo(pages.division, quote.divisionId, quote.divisionName),
              'Drafted by': quote.owner.name,
            }}
            notes={{ Terms: quote.terms, 'Why it was declined': quote.reason }}
          />
        </Panel>
        <Prices quote={quote} />
        {quote.earlier.length > 0 && <EarlierRevisions quote={quote} />}
      </WithAside>
    </>
  );
}

/** What did we offer, and what has come of it? */
export function CustomerQuotePage(): ReactElement {
  const query = useRead(customerQuotes.get, { id: useRecordId() });
  const quote = query.currentData;
  return (
    <Page
      title={quote?.title ?? 'Quote'}
      summary={quote && `${quote.number}, revision ${quote.revision}`}
      back={{ to: paths.quotes, label: 'Quotes to customers' }}
      status={quote && <QuoteStatus {...quote} />}
      actions={quote && <QuoteActions quote={quote} />}
    >
      <Loaded query={query}>{(loaded) => <Body quote={loaded} />}</Loaded>
    </Page>
  );
}
