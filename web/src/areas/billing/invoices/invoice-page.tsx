import { type Invoice, type InvoiceLine, invoices, pages, taxWording } from '@fairlead/contracts';
import {
  Callout,
  Day,
  Facts,
  linkTo,
  Loaded,
  MailStatus,
  Page,
  Panel,
  RecordLink,
  StatusPath,
  useProfile,
  useRead,
  useRecordId,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { DocumentStatus } from '../../../shared/billing/document-status';
import { paths } from '../../../shared/billing/paths';
import { exchangeRateInWords } from '../../../shared/masters/trade-terms';
import { RecordHistory } from '../../../shared/records/record-history';
import { DocumentLines } from '../documents/document-lines';
import { CreditNotes, Settlements } from '../documents/settlements';
import { InvoiceActions } from './invoice-actions';
import { DraftNotices, useUblObstacle } from './invoice-notices';

const STAGES = ['Draft', 'Issue', 'Payment'];

function stagesBehind({ status, balance }: Invoice): number {
  if (status === 'draft') return 1;
  return Number(balance) > 0 ? 2 : 3;
}

function describe({ description, logId, jobId }: InvoiceLine): ReactNode {
  const source = logId ? pages.jobLog(logId) : jobId && pages.job(jobId);
  return source ? (
    <RecordLink quiet to={source}>
      {description}
    </RecordLink>
  ) : (
    description
  );
}

function InvoiceFacts({ invoice }: { invoice: Invoice }): ReactElement {
  const { creditFor, sent, remindedOn } = invoice;
  const { baseCurrency } = useProfile().company;
  const ublObstacle = useUblObstacle(invoice);
  return (
    <Panel>
      <Facts
        facts={{
          Customer: linkTo(pages.customer, invoice.customerId, invoice.customerName),
          Credits: creditFor && <RecordLink to={creditFor.page}>{creditFor.number}</RecordLink>,
          Origin: invoice.isHistory
            ? 'Issued and settled in an earlier system'
            : invoice.broughtForward && 'Brought forward from an earlier system',
          'Their order': invoice.customerReference,
          Contract: linkTo(pages.contract, invoice.contractId, invoice.contractNumber),
          Job: linkTo(pages.job, invoice.jobId, invoice.jobNumber),
          'Earned by': linkTo(pages.asset, invoice.assetId, invoice.assetName),
          Division: linkTo(pages.division, invoice.divisionId, invoice.divisionName),
          Date: <Day date={invoice.date} />,
          Due: !creditFor && <Day date={invoice.dueOn} />,
          'Exchange rate': exchangeRateInWords(invoice, baseCurrency),
          'Last reminded': remindedOn && <Day date={remindedOn} />,
        }}
        notes={{
          Mail: sent && <MailStatus sent={sent} />,
          Reason: creditFor && invoice.reason,
          Note: invoice.note,
          'Lines at 0%': invoice.taxes.some(({ rate }) => rate === '0') && taxWording(invoice),
          'Why it has no UBL': ublObstacle,
        }}
      />
    </Panel>
  );
}

function Body({ invoice }: { invoice: Invoice }): ReactElement {
  const { status, creditFor, reason } = invoice;
  return (
    <>
      {!creditFor && status !== 'void' && <StatusPath stages={STAGES} reached={stagesBehind(invoice)} />}
      {status === 'void' && reason && (
        <Callout status="info" title="Why it was voided">
          {reason}
        </Callout>
      )}
      <DraftNotices invoice={invoice} />
      <WithAside
        aside={
          <>
            {invoice.number && (
              <Settlements title={creditFor ? 'Set against' : 'Settled by'} none="Nothing yet." item={invoice} />
            )}
            <CreditNotes {...invoice} />
            <RecordHistory id={invoice.id} />
          </>
        }
      >
        <InvoiceFacts invoice={invoice} />
        <DocumentLines document={invoice} describe={describe} />
      </WithAside>
    </>
  );
}

export function InvoicePage(): ReactElement {
  const query = useRead(invoices.get, { id: useRecordId() });
  const invoice = query.currentData;
  return (
    <Page
      title={invoice ? (invoice.number ?? `Invoice for ${invoice.customerName}`) : 'Invoice'}
      back={{ to: paths.invoices, label: 'Invoices' }}
      status={invoice && <DocumentStatus document={invoice} />}
      actions={invoice && <InvoiceActions invoice={invoice} />}
    >
      <Loaded query={query}>{(loaded) => <Body invoice={loaded} />}</Loaded>
    </Page>
  );
}
