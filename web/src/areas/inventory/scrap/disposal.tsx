import { type ScrapRequest, scrapRequests } from '@fairlead/contracts';
import {
  DateField,
  Day,
  DecimalField,
  DialogButton,
  Facts,
  FieldRow,
  Form,
  FormButtons,
  Money,
  named,
  notify,
  Panel,
  TextField,
  useOperationForm,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { MasterField } from '../../../shared/masters/master-field';
import { disposalMethodKind } from './disposal-methods-page';

export function Disposal({ request }: { request: ScrapRequest }): ReactNode {
  const { disposedOn, disposalMethodName, buyer, proceeds, certificate } = request;
  return (
    disposedOn && (
      <Panel title="Disposal">
        <Facts
          facts={{
            Method: disposalMethodName,
            Date: <Day date={disposedOn} />,
            Buyer: buyer,
            Proceeds: proceeds && <Money amount={proceeds} />,
            Certificate: certificate,
          }}
        />
      </Panel>
    )
  );
}

export function DisposeButton({ request }: { request: ScrapRequest }): ReactElement {
  const { number, disposedOn, actions } = request;
  return (
    <DialogButton
      label={disposedOn ? 'Correct disposal' : 'Record disposal'}
      title={`Disposal of ${number}`}
      size="sm"
      variant={disposedOn ? 'outline' : 'solid'}
      offered={actions.includes('dispose')}
    >
      {(close) => <DisposalForm request={request} onDone={close} />}
    </DialogButton>
  );
}

function DisposalForm({ request, onDone }: { request: ScrapRequest; onDone: () => void }): ReactElement {
  const today = useToday();
  const form = useOperationForm({
    operation: scrapRequests.dispose,
    edits: true,
    record: request,
    values: {
      disposalMethodId: named(request.disposalMethodId, request.disposalMethodName),
      date: request.disposedOn ?? today,
      buyer: request.buyer ?? '',
      proceeds: request.proceeds ?? '',
      certificate: request.certificate ?? '',
    },
    onDone: ({ number }) => {
      notify(`The disposal of ${number} is recorded`);
      onDone();
    },
  });
  return (
    <Form form={form}>
      <FieldRow>
        <MasterField kind={disposalMethodKind} name="disposalMethodId" label="Method" />
        <DateField name="date" label="Date" />
      </FieldRow>
      <FieldRow>
        <TextField name="buyer" label="Buyer" />
        <DecimalField name="proceeds" label={`Proceeds (${request.currency})`} />
      </FieldRow>
      <TextField name="certificate" label="Certificate number" hint="Attach the certificate itself under Documents." />
      <FormButtons submit="Save disposal" />
    </Form>
  );
}
