import { Box, Stack } from '@chakra-ui/react';
import {
  inWords,
  pages,
  type Quote,
  type QuoteRequest,
  type QuoteRequestLine,
  quoteRequests,
} from '@fairlead/contracts';
import {
  type Column,
  Day,
  DialogButton,
  Facts,
  FileButton,
  LinkButton,
  linkTo,
  Loaded,
  MailStatus,
  Moment,
  Muted,
  Page,
  Panel,
  Quantity,
  RowsTable,
  Status,
  StatusPath,
  Subline,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { CopyButton } from '../../../shared/copy-button';
import { AskedGoods } from '../../../shared/purchasing/quote-fields';
import { RecordHistory } from '../../../shared/records/record-history';
import { Awarding } from './award-form';
import { ComparisonPanel } from './comparison-table';
import { RequestMailForm } from './request-mail-form';
import { REQUESTS_PATH, RequestStatus } from './request-parts';

const STAGES = ['Asked', 'Quotes', 'Award'];

function Answer({
  quote: { status, enteredBy, answeredAt, sent, unsentLink, reference, remarks },
}: {
  quote: Quote;
}): ReactElement {
  if (!answeredAt) {
    return (
      <Stack gap="1" align="start">
        <Box>{sent ? <MailStatus sent={sent} /> : <Muted>Not mailed</Muted>}</Box>
        {unsentLink && <CopyButton text={unsentLink} label="Copy their link" />}
      </Stack>
    );
  }
  return (
    <>
      <Status tone={status === 'quoted' ? 'good' : 'neutral'}>{inWords(status)}</Status> {reference}
      <Subline>
        <Moment at={answeredAt} />, {enteredBy ? `entered by ${enteredBy.name}` : 'on their own link'}
      </Subline>
      {remarks && <Subline>{remarks}</Subline>}
    </>
  );
}

function Vendors({ request: { id, quotes, actions } }: { request: QuoteRequest }): ReactElement {
  const columns: Column<Quote>[] = [
    { header: 'Vendor', cell: ({ vendorId, vendorName }) => linkTo(pages.vendor, vendorId, vendorName) },
    { header: 'Answer', cell: (quote) => <Answer quote={quote} /> },
  ];
  const entering: Column<Quote> = {
    header: 'Quote',
    align: 'end',
    cell: ({ vendorId, status }) => (
      <LinkButton size="xs" variant="outline" to={`${pages.quoteRequest(id)}/quotes/${vendorId}/edit`}>
        {status === 'asked' ? 'Enter' : 'Correct'}
      </LinkButton>
    ),
  };
  return (
    <Panel flush title="Vendors">
      <RowsTable label="Vendors" rows={quotes} columns={actions.includes('quote') ? [...columns, entering] : columns} />
    </Panel>
  );
}

const lineColumns: Column<QuoteRequestLine>[] = [
  { header: 'Asked for', cell: (line) => <AskedGoods {...line} /> },
  { header: 'Quantity', align: 'end', cell: ({ quantity, unitCode }) => <Quantity value={quantity} unit={unitCode} /> },
];

function linksTo(page: (id: string) => string, documents: QuoteRequest['orders']): ReactNode {
  return documents.length > 0 && documents.map(({ id, number }) => <Box key={id}>{linkTo(page, id, number)}</Box>);
}

function Body({ request }: { request: QuoteRequest }): ReactElement {
  const { id, status, quotedCount, neededBy, sailsOn, reason } = request;
  return (
    <>
      {status !== 'cancelled' && (
        <StatusPath stages={STAGES} reached={status === 'awarded' ? 3 : quotedCount > 0 ? 2 : 1} />
      )}
      <Panel>
        <Facts
          facts={{
            Orders: linksTo(pages.purchaseOrder, request.orders),
            'Deliver to': linkTo(pages.warehouse, request.warehouseId, request.warehouseName),
            Port: request.port,
            For: linkTo(pages.asset, request.assetId, request.assetName),
            Project: linkTo(pages.project, request.projectId, request.projectNumber),
            Requisitions: linksTo(pages.requisition, request.requisitions),
            'Deliver by': neededBy && <Day date={neededBy} />,
            'She sails on': sailsOn && <Day date={sailsOn} />,
            'Reply by': <Day date={request.replyBy} />,
            'Raised by': request.raisedBy.name,
            'Awarded by': request.awardedBy?.name,
          }}
          notes={{
            Instructions: request.instructions,
            [`Why it was ${status === 'awarded' ? 'awarded so' : status}`]: reason,
          }}
        />
      </Panel>
      {quotedCount > 0 ? (
        <ComparisonPanel requestId={id} />
      ) : (
        <Panel flush>
          <RowsTable label="Lines" rows={request.lines} columns={lineColumns} />
        </Panel>
      )}
      <WithAside aside={<RecordHistory id={id} />}>
        <Vendors request={request} />
      </WithAside>
    </>
  );
}

function Actions({ request }: { request: QuoteRequest }): ReactElement {
  const { id, number, actions } = request;
  const can = (verb: string): boolean => actions.includes(verb);
  return (
    <>
      {can('cancel') && (
        <VerbButton
          operation={quoteRequests.cancel}
          record={request}
          variant="ghost"
          label="Cancel request"
          done={`${number} cancelled`}
          confirm={{
            title: `Cancel ${number}?`,
            consequence: "The vendors' links stop working, and nothing is ordered.",
            reasonLabel: 'Reason (optional)',
          }}
        />
      )}
      <FileButton operation={quoteRequests.pdf} input={{ id }} fileName={`${number}.pdf`}>
        PDF
      </FileButton>
      {can('reopen') && (
        <VerbButton
          operation={quoteRequests.reopen}
          record={request}
          label="Reopen"
          done={`${number} can be awarded again`}
        />
      )}
      {can('edit') && (
        <LinkButton variant="outline" to={`${pages.quoteRequest(id)}/edit`}>
          Edit
        </LinkButton>
      )}
      <DialogButton
        label="Mail to vendors"
        title={`Mail ${number}`}
        size="sm"
        variant={can('award') ? 'outline' : 'solid'}
        offered={can('send')}
      >
        {(close) => <RequestMailForm request={request} onDone={close} />}
      </DialogButton>
      <DialogButton label="Award" title={`Award ${number}`} size="sm" variant="solid" offered={can('award')}>
        {(close) => <Awarding request={request} onDone={close} />}
      </DialogButton>
    </>
  );
}

/** Who has answered, and whose offer is best? */
export function RequestPage(): ReactElement {
  const query = useRead(quoteRequests.get, { id: useRecordId() });
  const request = query.currentData;
  return (
    <Page
      title={request?.number ?? 'Request for quotes'}
      back={{ to: REQUESTS_PATH, label: 'Requests for quotes' }}
      status={request && <RequestStatus {...request} />}
      actions={request && <Actions request={request} />}
    >
      <Loaded query={query}>{(loaded) => <Body request={loaded} />}</Loaded>
    </Page>
  );
}
