import { Text } from '@chakra-ui/react';
import { pages, type ShipCertificate, shipCertificates, SurveyKind } from '@fairlead/contracts';
import {
  type Choice,
  DateField,
  FieldRow,
  Form,
  formatDay,
  FormButtons,
  FormPage,
  NoteField,
  notify,
  notifyOfFailure,
  SelectField,
  TextField,
  textsOf,
  TickField,
  useOperationForm,
  useToday,
  wordOptions,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { RuleField, VesselField } from '../../../shared/marine/pickers';
import { useGoBack, useSearchValue, WithVesselFromAddress } from '../form-start';
import { CERTIFICATES_PATH } from './certificate-columns';

interface CertificateFormProps {
  certificate: ShipCertificate;
  onDone: () => void;
}

const PRINTED = ['number', 'authority', 'issuedOn', 'expiresOn', 'note'] as const;
const BLANK = { ...textsOf<ShipCertificate>(undefined, PRINTED), neverExpires: false };

function PrintedFields({ issued = 'Issued on', usual }: { issued?: string; usual: string }): ReactElement {
  return (
    <>
      <FieldRow>
        <TextField name="issuedOn" label={issued} type="date" />
        <TextField name="expiresOn" label="Expires on" type="date" hint={usual} />
      </FieldRow>
      <TickField name="neverExpires" label="It never expires" />
      <FieldRow>
        <TextField name="number" label="Number" />
        <TextField name="authority" label="Issued by" />
      </FieldRow>
      <NoteField name="note" label="Note" />
    </>
  );
}

function announce({ title, expiresOn }: ShipCertificate): void {
  notify(`${title} saved`, expiresOn ? `It runs to ${formatDay(expiresOn)}.` : undefined);
}

function NewForm({ vessel }: { vessel: Choice | null }): ReactElement {
  const goBack = useGoBack();
  const form = useOperationForm({
    operation: shipCertificates.create,
    posts: { page: pages.shipCertificate, change: shipCertificates.update },
    values: { ...BLANK, vesselId: vessel, typeId: useSearchValue()('typeId'), place: '' },
    onDone: (certificate) => {
      announce(certificate);
      goBack(pages.shipCertificate(certificate.id));
    },
  });
  return (
    <Form form={form}>
      <FieldRow>
        <VesselField />
        <RuleField of="shipType" name="typeId" label="Type" />
        <TextField name="place" label="Port or area" hint="For a licence." />
      </FieldRow>
      <PrintedFields usual="When empty, the type's usual validity applies." />
      <FormButtons submit="Add certificate" />
    </Form>
  );
}

export function NewShipCertificatePage(): ReactElement {
  return (
    <FormPage
      title="New ship certificate"
      back={{ to: `${CERTIFICATES_PATH}?current=true`, label: 'Ship certificates' }}
    >
      <WithVesselFromAddress>{(vessel) => <NewForm vessel={vessel} />}</WithVesselFromAddress>
    </FormPage>
  );
}

export function EditForm({ certificate, onDone }: CertificateFormProps): ReactElement {
  const form = useOperationForm({
    operation: shipCertificates.update,
    record: certificate,
    values: { ...textsOf(certificate, [...PRINTED, 'place']), neverExpires: certificate.neverExpires },
    onDone,
  });
  return (
    <Form form={form}>
      <TextField name="place" label="Port or area" hint="For a licence." />
      <PrintedFields usual="Its survey windows follow from this." />
      <FormButtons submit="Save" />
    </Form>
  );
}

export function RenewalForm({ certificate, onDone }: CertificateFormProps): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: shipCertificates.renew,
    posts: { page: pages.shipCertificate, change: shipCertificates.update },
    record: certificate,
    values: { ...BLANK, issuedOn: useToday(), authority: certificate.authority ?? '' },
    onDone: (renewed) => {
      announce(renewed);
      onDone();
      void navigate(pages.shipCertificate(renewed.id), { replace: true });
    },
  });
  return (
    <Form form={form}>
      <PrintedFields issued="Renewed on" usual="When empty, it runs on from the old expiry, unless renewed early." />
      <FormButtons submit="Add the renewal" />
    </Form>
  );
}

export function SurveyForm({ certificate, onDone }: CertificateFormProps): ReactElement {
  const due = certificate.windows.find(({ state }) => state === 'open' || state === 'missed');
  const [known] = useState(() => new Set(certificate.surveys.map(({ id }) => id)));
  const form = useOperationForm({
    operation: shipCertificates.recordSurvey,
    record: certificate,
    values: { kind: (due ?? certificate.windows[0])?.kind ?? 'annual', date: useToday(), surveyor: '' },
    onDone: ({ surveys }) => {
      const remark = surveys.find(({ id }) => !known.has(id))?.remark;
      if (remark) notifyOfFailure('The survey is recorded, but falls short', remark);
      onDone();
    },
  });
  return (
    <Form form={form}>
      <SelectField
        name="kind"
        label="Kind"
        options={wordOptions(SurveyKind.options)}
        hint="An intermediate survey does for that year's annual one."
      />
      <DateField name="date" label="Held on" />
      <TextField name="surveyor" label="Surveyor" />
      <FormButtons submit="Record the survey" />
    </Form>
  );
}

export function RemoveSurveyForm({
  certificate,
  surveyId,
  onDone,
}: CertificateFormProps & { surveyId: string }): ReactElement {
  const form = useOperationForm({
    operation: shipCertificates.removeSurvey,
    record: certificate,
    values: { surveyId },
    onDone,
  });
  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">If its window has closed, the certificate is not valid without it.</Text>
      <FormButtons submit="Remove the survey" />
    </Form>
  );
}
