import { type CertificateType, certificateTypes, type CrewDocument, crewDocuments, pages } from '@fairlead/contracts';
import {
  FieldRow,
  Form,
  formatDay,
  FormButtons,
  NoteField,
  notify,
  SelectField,
  TextField,
  textsOf,
  TickField,
  useOperationForm,
  useReadAll,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { RuleField, BY_NAME } from '../../../shared/marine/pickers';

interface DocumentFormProps {
  crewId: string;
  typeId: string;
  /** The one to correct. Without it, a new one is added. */
  document?: CrewDocument;
  onDone: (saved: CrewDocument) => void;
}

function whenNotPrinted(type: CertificateType | undefined): string | undefined {
  if (!type) return undefined;
  if (type.category === 'endorsement') return 'It ends with its certificate at the latest.';
  if (type.validityMonths) return `When empty, it runs ${type.validityMonths} months from its issue.`;
  return type.neverExpires ? 'When empty, it never expires.' : 'When empty, its expiry is unknown.';
}

function EndorsementFields({ crewId }: { crewId: string }): ReactElement {
  const held = useReadAll(crewDocuments.list, { crewId }).data?.items ?? [];
  const options = held
    .filter(({ category, status }) => ['competency', 'other'].includes(category) && status !== 'withdrawn')
    .map(({ id, typeName, expiresOn }) => ({
      value: id,
      label: expiresOn ? `${typeName}, to ${formatDay(expiresOn)}` : typeName,
    }));
  return (
    <FieldRow>
      <TextField name="flag" label="Flag" hint="It counts on vessels of this flag." />
      <SelectField
        name="endorsesId"
        label="Endorses"
        options={[{ value: '', label: 'Their certificate of competency' }, ...options]}
      />
    </FieldRow>
  );
}

function PrintedFields({ crewId }: { crewId: string }): ReactElement {
  const typeId = useWatch<{ typeId: string }, 'typeId'>({ name: 'typeId' });
  const type = useReadAll(certificateTypes.list, BY_NAME).data?.items.find(({ id }) => id === typeId);
  return (
    <>
      {type?.category === 'endorsement' && <EndorsementFields crewId={crewId} />}
      <FieldRow>
        <TextField name="issuedOn" label="Issued on" type="date" />
        <TextField name="printedExpiry" label="Printed expiry" type="date" hint={whenNotPrinted(type)} />
      </FieldRow>
      <TickField name="neverExpires" label="It never expires" />
      <FieldRow>
        <TextField name="number" label="Number" />
        <TextField name="issuer" label="Issued by" />
      </FieldRow>
      <NoteField name="note" label={type?.category === 'medical' ? 'Restrictions' : 'Note'} />
    </>
  );
}

export function DocumentForm({ crewId, typeId, document, onDone }: DocumentFormProps): ReactElement {
  const types = useReadAll(certificateTypes.list, BY_NAME).data?.items;
  const form = useOperationForm({
    operation: document ? crewDocuments.update : crewDocuments.create,
    posts: document ? undefined : { page: pages.crewDocument, change: crewDocuments.update },
    record: document,
    values: {
      ...textsOf(document, ['number', 'issuer', 'flag', 'endorsesId', 'issuedOn', 'printedExpiry', 'note']),
      neverExpires: document?.neverExpires ?? false,
      crewId,
      typeId,
    },
    // The fields of an endorsement are gone once another type is chosen, and what was typed in them goes too.
    toInput: (values) =>
      !document && types?.some(({ id, category }) => id === values.typeId && category !== 'endorsement')
        ? { ...values, flag: '', endorsesId: '' }
        : values,
    onDone: (saved) => {
      notify(`${saved.typeName} saved`, saved.expiresOn ? `It runs to ${formatDay(saved.expiresOn)}.` : undefined);
      onDone(saved);
    },
  });
  return (
    <Form form={form}>
      {!document && <RuleField of="crewType" name="typeId" label="Type" />}
      <PrintedFields crewId={crewId} />
      <FormButtons submit={document ? 'Save' : 'Add document'} />
    </Form>
  );
}
