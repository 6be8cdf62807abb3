import { Text } from '@chakra-ui/react';
import { eventInWords, pages, type Webhook, webhookEvents, webhooks } from '@fairlead/contracts';
import {
  AwaitsSecret,
  type Choice,
  Form,
  FormButtons,
  MultiPickerField,
  type PickerSource,
  SelectField,
  ShownOnce,
  TextField,
  useOperationForm,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { useAccessOptions } from '../access-options';

const eventTypes: PickerSource<typeof webhookEvents.list> = {
  list: webhookEvents.list,
  toChoice: ({ id, label }) => ({ id, label }),
};

const OVERLAPS = [
  { value: '24', label: 'For 24 hours' },
  { value: '168', label: 'For a week' },
  { value: '0', label: 'Not at all: it has leaked' },
];

function valuesOf(webhook?: Webhook): { name: string; url: string; events: Choice[]; role: string } {
  const events = webhook?.events.map((id) => ({ id, label: eventInWords(id) })) ?? [];
  return { name: webhook?.name ?? '', url: webhook?.url ?? '', events, role: webhook?.role ?? '' };
}

function WebhookFields({ role }: { role?: string | null }): ReactElement {
  const { roles, showRoles } = useAccessOptions();
  const kept = role && !roles.some(({ value }) => value === role) ? [{ value: role, label: showRoles([role]) }] : [];
  return (
    <>
      <TextField name="url" label="Address" hint="Where each event is posted. It begins with https://" autoFocus />
      <TextField name="name" label="Name" hint="The program that receives them. Its host, if you leave this empty." />
      <MultiPickerField
        name="events"
        label="Events"
        hint="Type a kind of record, such as invoice."
        source={eventTypes}
      />
      <SelectField
        name="role"
        label="Role"
        hint="It is sent only what both this role and its owner may read."
        options={[{ value: '', label: 'All that its owner may read' }, ...kept, ...roles]}
      />
    </>
  );
}

export function NewWebhookForm(): ReactElement {
  const navigate = useNavigate();
  const [made, setMade] = useState<{ id: string; secret: string }>();
  const form = useOperationForm({ operation: webhooks.create, values: valuesOf(), onDone: setMade });
  if (made) {
    const advice = 'The receiver checks each signature with this secret. If it is lost, rotate it.';
    return <ShownOnce secret={made.secret} advice={advice} onDone={() => void navigate(pages.webhook(made.id))} />;
  }
  return (
    <Form form={form}>
      <WebhookFields />
      <AwaitsSecret />
      <FormButtons submit="Add webhook" />
    </Form>
  );
}

interface OfWebhook {
  webhook: Webhook;
  onDone: () => void;
}

export function EditWebhookForm({ webhook, onDone }: OfWebhook): ReactElement {
  const values = { id: webhook.id, ...valuesOf(webhook) };
  const form = useOperationForm({ operation: webhooks.update, record: webhook, values, onDone });
  return (
    <Form form={form}>
      <WebhookFields role={webhook.role} />
      <Text color="fg.muted">Whoever changes its address, events or role becomes its owner.</Text>
      <FormButtons submit="Save" />
    </Form>
  );
}

export function RotateSecretForm({ webhook, onDone }: OfWebhook): ReactElement {
  const [secret, setSecret] = useState<string>();
  const form = useOperationForm({
    operation: webhooks.rotateSecret,
    values: { id: webhook.id, overlapHours: '24' },
    toInput: ({ id, overlapHours }) => ({ id, overlapHours: Number(overlapHours) }),
    onDone: (rotated) => setSecret(rotated.secret),
  });
  if (secret) return <ShownOnce secret={secret} advice={`Give this secret to ${webhook.name}.`} onDone={onDone} />;
  return (
    <Form form={form} guarded={false}>
      <SelectField
        name="overlapHours"
        label="The old secret goes on working"
        hint="Until then, each delivery is signed with both."
        options={OVERLAPS}
      />
      <AwaitsSecret />
      <FormButtons submit="Rotate secret" />
    </Form>
  );
}
