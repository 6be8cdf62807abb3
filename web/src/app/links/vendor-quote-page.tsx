import { Button } from '@chakra-ui/react';
import { vendorLinks, type VendorsRequest } from '@fairlead/contracts';
import { Callout, Day, Facts, Form, formatDay, FormButtons, useOperationForm } from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { QuoteFields, quoteValues } from '../../shared/purchasing/quote-fields';
import { StandalonePage } from '../../shared/sign-in/standalone-page';
import { BehindLink } from './behind-link';

interface QuoteFormProps {
  request: VendorsRequest;
  token: string;
  onDone: (answered: VendorsRequest) => void;
}

function QuoteForm({ request: { lines, quote }, token, onDone }: QuoteFormProps): ReactElement {
  const form = useOperationForm({
    operation: vendorLinks.quote,
    values: { token, ...quoteValues(lines, quote) },
    onDone,
  });
  return (
    <Form form={form}>
      <QuoteFields asked={lines} />
      <FormButtons submit="Send answer" />
    </Form>
  );
}

function Request({ opened, token }: { opened: VendorsRequest; token: string }): ReactElement {
  const [request, setRequest] = useState(opened);
  const [isChanging, setIsChanging] = useState(opened.quote.status === 'asked');
  const { number, companyName, vendorName, neededBy, replyBy, quote } = request;

  function finish(answered: VendorsRequest): void {
    setRequest(answered);
    setIsChanging(false);
  }

  return (
    <StandalonePage
      wide
      title={`Request for quotes ${number}`}
      summary={`From ${companyName} to ${vendorName}. This is not an order.`}
    >
      <Facts
        facts={{
          For: request.assetName,
          'Deliver to': request.port,
          'Deliver by': neededBy && <Day date={neededBy} />,
          'Reply by': <Day date={replyBy} />,
        }}
        notes={{ Instructions: request.instructions }}
      />
      {isChanging ? (
        <QuoteForm request={request} token={token} onDone={finish} />
      ) : (
        <>
          <Callout status="success" title={`${companyName} has your answer`}>
            {quote.status === 'declined'
              ? 'You have declined this request.'
              : `You have quoted for ${quote.prices.length} of ${request.lines.length} lines.`}{' '}
            You can change it until {formatDay(replyBy)}, unless the request is closed before then.
          </Callout>
          <Button variant="outline" alignSelf="start" onClick={() => setIsChanging(true)}>
            See or change your answer
          </Button>
        </>
      )}
    </StandalonePage>
  );
}

export function VendorQuotePage(): ReactElement {
  return (
    <BehindLink open={vendorLinks.openRequest}>
      {(opened, token) => <Request opened={opened} token={token} />}
    </BehindLink>
  );
}
