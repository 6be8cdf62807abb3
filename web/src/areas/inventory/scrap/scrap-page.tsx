import { pages, type ScrapRequest, scrapRequests, type ScrapStatus as State } from '@fairlead/contracts';
import {
  Callout,
  Day,
  Loaded,
  Page,
  RecordLink,
  StatusPath,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { ApprovalTrail } from '../../../shared/approvals/approval-trail';
import { Photos } from '../../../shared/records/photos';
import { RecordHistory } from '../../../shared/records/record-history';
import { ReverseButton } from '../postings/stock-documents';
import { Disposal, DisposeButton } from './disposal';
import { SCRAP_PATH, ScrapDecision, ScrapFacts, ScrapLines, ScrapStatus } from './scrap-parts';

const STAGES = ['Request', 'Approval', 'Disposal'];
const REACHED: Partial<Record<State, number>> = { pending: 1, approved: 2, disposed: 3 };

export function ScrapPage(): ReactElement {
  const query = useRead(scrapRequests.get, { id: useRecordId() });
  const request = query.currentData;
  return (
    <Page
      title={request?.number ?? 'Scrap request'}
      back={{ to: SCRAP_PATH, label: 'Scrap' }}
      status={request && <ScrapStatus {...request} />}
      actions={request && <Actions request={request} />}
    >
      <Loaded query={query}>{(loaded) => <Body request={loaded} />}</Loaded>
    </Page>
  );
}

function Body({ request }: { request: ScrapRequest }): ReactElement {
  const { id, status, reversal } = request;
  const reached = REACHED[status];
  const isUnderWay = status === 'pending' || status === 'approved';
  return (
    <>
      {reached !== undefined && <StatusPath stages={STAGES} reached={reached} />}
      {reversal && (
        <Callout status="info">
          <RecordLink underlined to={pages.stockReversal(reversal.id)}>
            {reversal.number}
          </RecordLink>{' '}
          brought the stock back on <Day date={reversal.date} />: {reversal.reason}
        </Callout>
      )}
      <WithAside aside={<ApprovalTrail document={request} />} last={<RecordHistory id={id} />}>
        <ScrapFacts request={request} />
        <ScrapLines request={request} />
        <Disposal request={request} />
        <Photos recordId={id} prompt={isUnderWay ? 'Show the approver what state the goods are in.' : undefined} />
      </WithAside>
    </>
  );
}

function Actions({ request }: { request: ScrapRequest }): ReactElement {
  const { number, actions } = request;
  return (
    <>
      {actions.includes('withdraw') && (
        <VerbButton
          operation={scrapRequests.withdraw}
          record={request}
          variant="ghost"
          label="Withdraw"
          done={`${number} withdrawn`}
          confirm={{ title: `Withdraw ${number}?`, consequence: 'The request ends, and its stock is free again.' }}
        />
      )}
      <ScrapDecision request={request} />
      <ReverseButton operation={scrapRequests.reverse} posting={request} />
      <DisposeButton request={request} />
    </>
  );
}
