import { Text, Wrap } from '@chakra-ui/react';
import { pages, type VendorBill, vendorBills } from '@fairlead/contracts';
import {
  Callout,
  Day,
  Facts,
  formatDay,
  LinkButton,
  linkTo,
  Loaded,
  Money,
  Page,
  Panel,
  RecordLink,
  StatusPath,
  useProfile,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
  withFilters,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { DocumentStatus } from '../../../shared/billing/document-status';
import { OrderMatch } from '../../../shared/billing/order-billing';
import { paths } from '../../../shared/billing/paths';
import { exchangeRateInWords } from '../../../shared/masters/trade-terms';
import { RecordHistory } from '../../../shared/records/record-history';
import { CreditAndWriteOff } from '../documents/credit-and-write-off';
import { DocumentLines } from '../documents/document-lines';
import { CreditNotes, Settlements } from '../documents/settlements';
import { CreditActions } from '../payments/credit-actions';
import { SpreadButton } from './bill-dialogs';
import { paysForLabels } from './pays-for';

function Actions({ bill }: { bill: VendorBill }): ReactElement {
  const { id, number, vendorId } = bill;
  const can = (verb: string): boolean => bill.actions.includes(verb);
  const withReason = (verb: string, consequence: string): Parameters<typeof VerbButton>[0]['confirm'] => ({
    title: `${verb} ${number}?`,
    consequence,
    reasonLabel: 'Reason',
  });
  const ending = "It is void from then on. The vendor's number can be entered again.";

  return (
    <>
      {can('void') && !can('reject') && (
        <VerbButton
          operation={vendorBills.void}
          record={bill}
          variant="ghost"
          label="Void"
          done={`${number} is void`}
          confirm={withReason('Void', ending)}
        />
      )}
      <SpreadButton bill={bill} />
      <CreditAndWriteOff document={bill} />
      {can('reject') && (
        <VerbButton
          operation={vendorBills.reject}
          record={bill}
          label="Reject"
          done={`${number} rejected`}
          confirm={withReason('Reject', ending)}
        />
      )}
      {can('rematch') && (
        <VerbButton
          operation={vendorBills.rematch}
          record={bill}
          label="Match again"
          done={`${number} was checked again`}
        />
      )}
      {can('release') && (
        <VerbButton
          operation={vendorBills.release}
          record={bill}
          variant="solid"
          label="Release for payment"
          done={`${number} can be paid`}
          confirm={withReason('Release', 'It can then be paid as it was billed. This is kept as an override.')}
        />
      )}
      {can('approve') && (
        <VerbButton
          operation={vendorBills.approve}
          record={bill}
          variant="solid"
          label="Approve"
          done={`${number} approved`}
        />
      )}
      <CreditActions credit={bill} left={bill.balance} allocate={vendorBills.allocate} />
      {can('pay') && (
        <LinkButton to={withFilters(pages.payment('new'), { direction: 'out', party: vendorId, for: id })}>
          Pay
        </LinkButton>
      )}
    </>
  );
}

function Notice({ bill: { status, reason, mismatches, releaseReason, clearedBy } }: { bill: VendorBill }): ReactNode {
  if (status === 'void') {
    return (
      <Callout status="info" title="Why it is void">
        {reason}
      </Callout>
    );
  }
  if (status !== 'held' && !releaseReason) return null;
  return (
    <Callout
      status={releaseReason ? 'info' : 'warning'}
      title={
        releaseReason
          ? `Released by ${clearedBy?.name ?? ''}: ${releaseReason}`
          : 'Payment is held until someone else releases it'
      }
    >
      {mismatches.map((mismatch) => (
        <Text key={mismatch}>{mismatch}</Text>
      ))}
    </Callout>
  );
}

/** Its cost reaches the vessel through these, as the fuel is burnt or the cover runs. */
function MatchedTo({ bill }: { bill: VendorBill }): ReactNode {
  return bill.matchedTo.map(({ id, page, date, policyNumber, amount }) => (
    <Text key={id}>
      <RecordLink to={page}>
        {date ? `Fuel received ${formatDay(date)}` : `Premium of ${policyNumber ?? ''}`}
      </RecordLink>
      <br />
      <Money amount={amount} />
    </Text>
  ));
}

function Body({ bill }: { bill: VendorBill }): ReactElement {
  const { status, creditFor, orders } = bill;
  const isOrdered = orders.length > 0;
  const isOwnCost =
    !isOrdered && !creditFor && bill.assetId !== null && bill.clearedBy !== null && bill.status !== 'void';
  const { baseCurrency } = useProfile().company;
  const reached = status === 'pending' || status === 'held' ? 1 : Number(bill.balance) > 0 ? 2 : 3;
  return (
    <>
      {!creditFor && status !== 'void' && (
        <StatusPath stages={['Entered', isOrdered ? 'Match' : 'Approval', 'Payment']} reached={reached} />
      )}
      <Notice bill={bill} />
      <WithAside
        aside={
          <>
            {status !== 'pending' && (
              <Settlements title={creditFor ? 'Set against' : 'Settled by'} none="Nothing yet." item={bill} />
            )}
            <CreditNotes {...bill} />
            <RecordHistory id={bill.id} />
          </>
        }
      >
        <Panel>
          <Facts
            facts={{
              Vendor: linkTo(pages.vendor, bill.vendorId, bill.vendorName),
              'Their number': bill.vendorNumber,
              'Spread over':
                bill.spreadFrom && bill.spreadTo && `${formatDay(bill.spreadFrom)} to ${formatDay(bill.spreadTo)}`,
              Credits: creditFor && <RecordLink to={creditFor.page}>{creditFor.number}</RecordLink>,
              [orders.length > 1 ? 'Orders' : 'Order']: isOrdered && (
                <Wrap columnGap="3" rowGap="0">
                  {orders.map(({ id, number }) => (
                    <RecordLink key={id} to={pages.purchaseOrder(id)}>
                      {number}
                    </RecordLink>
                  ))}
                </Wrap>
              ),
              'Work order': linkTo(pages.workOrder, bill.workOrderId, bill.workOrderNumber),
              Job: linkTo(pages.job, bill.jobId, bill.jobNumber),
              Project: linkTo(pages.project, bill.projectId, bill.projectNumber),
              For: linkTo(pages.asset, bill.assetId, bill.assetName),
              'Counts as': bill.matchedTo.length > 0 ? <MatchedTo bill={bill} /> : isOwnCost && 'A cost of its own',
              'It pays for': bill.paysFor && paysForLabels[bill.paysFor],
              Division: linkTo(pages.division, bill.divisionId, bill.divisionName),
              Date: <Day date={bill.date} />,
              Due: !creditFor && <Day date={bill.dueOn} />,
              'Exchange rate': exchangeRateInWords(bill, baseCurrency),
              'Entered by': bill.enteredBy.name,
              'Approved by': !isOrdered && bill.clearedBy?.name,
            }}
            notes={{ Reason: creditFor && bill.reason, Note: bill.note }}
          />
        </Panel>
        <DocumentLines document={bill} />
        {!creditFor && orders.map(({ id, number }) => <OrderMatch key={id} title={`${number} as it stands`} id={id} />)}
      </WithAside>
    </>
  );
}

export function BillPage(): ReactElement {
  const query = useRead(vendorBills.get, { id: useRecordId() });
  const bill = query.currentData;
  return (
    <Page
      title={bill?.number ?? 'Vendor bill'}
      back={{ to: paths.bills, label: 'Vendor bills' }}
      status={bill && <DocumentStatus document={bill} />}
      actions={bill && <Actions bill={bill} />}
    >
      <Loaded query={query}>{(loaded) => <Body bill={loaded} />}</Loaded>
    </Page>
  );
}
