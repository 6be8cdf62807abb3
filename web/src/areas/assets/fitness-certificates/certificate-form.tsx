import { Box } from '@chakra-ui/react';
import { type FitnessCertificate, fitnessCertificates, pages } from '@fairlead/contracts';
import {
  type Choice,
  DateField,
  FieldRow,
  Form,
  FormButtons,
  LinkButton,
  NoteField,
  notify,
  TextField,
  TickField,
  useOperationForm,
  useToday,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { AssetField } from '../../../shared/assets/pickers';

interface CertificateFormProps {
  certificate?: FitnessCertificate;
  renewing?: boolean;
  /** For a new one. */
  asset?: Choice | null;
}

const WITHDRAWING = {
  title: 'Withdraw this certificate?',
  consequence:
    'It no longer counts, and nor does the one before it. It is missed until it is replaced, or someone else drops it.',
  reasonLabel: 'Reason',
};

/** Once saved it stays open, so that its file can be attached. */
export function CertificateForm({ certificate, renewing, asset }: CertificateFormProps): ReactElement {
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const today = useToday();
  const { create, update, renew, withdraw } = fitnessCertificates;
  const edited = renewing ? undefined : certificate;
  const form = useOperationForm({
    operation: renewing ? renew : certificate ? update : create,
    posts: certificate && !renewing ? undefined : { page: pages.fitnessCertificate, change: update },
    record: certificate,
    values: {
      assetId: asset,
      type: certificate?.type ?? search.get('type') ?? '',
      authority: certificate?.authority ?? '',
      number: edited?.number ?? '',
      issuedOn: edited?.issuedOn ?? today,
      expiresOn: edited?.expiresOn ?? '',
      neverExpires: edited?.expiresOn === null,
      note: edited?.note ?? '',
    },
    onDone: ({ id, type }) => {
      notify(`${type} saved`, edited ? undefined : 'Attach its file under Documents.');
      return navigate(pages.fitnessCertificate(id), { replace: true });
    },
  });

  return (
    <Form form={form}>
      {!certificate && <AssetField name="assetId" label="Asset" />}
      {!renewing && (
        <TextField
          name="type"
          label="Type"
          placeholder="Load test"
          hint="As its category spells it, if it is required."
        />
      )}
      <FieldRow>
        <TextField name="authority" label="Authority" />
        <TextField name="number" label="Number" />
        <DateField name="issuedOn" label="Issued on" />
        <TextField name="expiresOn" type="date" label="Valid through" />
      </FieldRow>
      <TickField name="neverExpires" label="It never expires" />
      <NoteField name="note" label="Note" />
      <FormButtons submit={renewing ? 'Add renewal' : 'Save certificate'}>
        {edited && (
          <Box me="auto">
            <VerbButton
              operation={withdraw}
              record={edited}
              variant="ghost"
              label="Withdraw"
              done="It is withdrawn"
              confirm={WITHDRAWING}
            />
          </Box>
        )}
        {edited?.actions.includes('renew') && (
          <LinkButton variant="outline" to={`${pages.fitnessCertificate(edited.id)}?renew`}>
            Renew
          </LinkButton>
        )}
      </FormButtons>
    </Form>
  );
}
