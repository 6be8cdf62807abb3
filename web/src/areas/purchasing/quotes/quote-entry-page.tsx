import { pages, type Quote, type QuoteRequest, quoteRequests } from '@fairlead/contracts';
import {
  Form,
  FormButtons,
  LinkButton,
  Loaded,
  NoRows,
  Page,
  useOperationForm,
  useRead,
  useRecordId,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router';
import { priceRows, QuoteFields, quoteValues } from '../../../shared/purchasing/quote-fields';

function QuoteForm({ request, quote }: { request: QuoteRequest; quote: Quote }): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: quoteRequests.enterQuote,
    record: request,
    edits: true,
    values: { vendorId: quote.vendorId, ...quoteValues(request.lines, quote) },
    rows: { lines: priceRows(request.lines) },
    onDone: ({ id }) => navigate(pages.quoteRequest(id), { replace: true }),
  });
  return (
    <Form form={form} offered={request.actions.includes('quote')}>
      <QuoteFields asked={request.lines} />
      <FormButtons submit="Save quote">
        <LinkButton variant="ghost" to={pages.quoteRequest(request.id)}>
          Cancel
        </LinkButton>
      </FormButtons>
    </Form>
  );
}

export function QuoteEntryPage(): ReactElement {
  const id = useRecordId();
  const { vendorId } = useParams();
  const query = useRead(quoteRequests.get, { id });
  const quote = query.currentData?.quotes.find((each) => each.vendorId === vendorId);
  return (
    <Page
      title={quote ? `Quote of ${quote.vendorName}` : 'Quote'}
      back={{ to: pages.quoteRequest(id), label: query.currentData?.number ?? 'Request' }}
    >
      <Loaded query={query}>
        {(request) =>
          quote ? <QuoteForm request={request} quote={quote} /> : <NoRows>This vendor is not on the request.</NoRows>
        }
      </Loaded>
    </Page>
  );
}
