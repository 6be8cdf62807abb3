import { MAX_APPROVED_AT_ONCE, pages, scrapRequests } from '@fairlead/contracts';
import { Day, Empty, formatMoney, Loaded, Money, Page, Queue, QueueEntry, useRead } from '@fairlead/web-kit';
import { CheckCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { QueueActions } from '../../../shared/approvals/queue-actions';
import { SigningPreview } from '../../../shared/approvals/signing-preview';
import { Photos } from '../../../shared/records/photos';
import { ScrapDecision, ScrapFacts, ScrapLines } from './scrap-parts';

/** What may not be written off until I say so? The oldest comes first. */
export function ScrapApprovalsPage(): ReactElement {
  const query = useRead(scrapRequests.list, { waitingOnMe: true, sort: 'date', limit: MAX_APPROVED_AT_ONCE });
  const waiting = (query.data?.items ?? []).map((request) => ({
    ...request,
    gist: `${request.summary}, ${formatMoney(request.value, request.currency)}`,
  }));
  return (
    <Page title="Scrap approvals" actions={<QueueActions approveMany={scrapRequests.approveMany} waiting={waiting} />}>
      <Queue
        query={query}
        entry={({ number, summary, value, date }) => (
          <QueueEntry title={summary} figure={<Money amount={value} />} detail={number} age={<Day date={date} />} />
        )}
        preview={({ id }, moveOn) => <Preview id={id} onDecided={moveOn} />}
        empty={
          <Empty icon={CheckCheck} title="Nothing is waiting on you">
            A scrap request appears here as soon as it reaches a level that you sign.
          </Empty>
        }
      />
    </Page>
  );
}

function Preview({ id, onDecided }: { id: string; onDecided: () => void }): ReactElement {
  return (
    <Loaded query={useRead(scrapRequests.get, { id })}>
      {(request) => (
        <SigningPreview
          document={request}
          page={pages.scrapRequest(id)}
          decision={<ScrapDecision request={request} onDone={onDecided} />}
        >
          <ScrapFacts request={request} />
          <ScrapLines request={request} />
          <Photos recordId={id} />
        </SigningPreview>
      )}
    </Loaded>
  );
}
