import { Box } from '@chakra-ui/react';
import { eventInWords, pauseCauses, RETRY_DAYS, type Webhook, webhooks, WHILE_PAUSED } from '@fairlead/contracts';
import {
  Callout,
  DialogButton,
  Facts,
  Loaded,
  Moment,
  Page,
  Panel,
  SheetButton,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { RecordHistory } from '../../../shared/records/record-history';
import { useAccessOptions } from '../access-options';
import { Deliveries } from './deliveries';
import { EditWebhookForm, RotateSecretForm } from './webhook-forms';
import { WebhookStatus } from './webhook-status';

const LIST = '/dashboard/admin/webhooks';

function replayedInWords({ replayed }: { replayed: number }): string {
  if (replayed === 0) return 'No delivery has failed';
  return replayed === 1 ? '1 delivery is being sent again' : `${replayed} deliveries are being sent again`;
}

function Actions({ webhook }: { webhook: Webhook }): ReactElement {
  const navigate = useNavigate();
  const { name, actions } = webhook;
  const offers = (verb: string): boolean => actions.includes(verb);
  return (
    <>
      {offers('remove') && (
        <VerbButton
          operation={webhooks.remove}
          record={webhook}
          label="Remove"
          done={`${name} was removed`}
          confirm={{ title: `Remove ${name}?`, consequence: 'Nothing more is sent to it, not even what is waiting.' }}
          onDone={() => navigate(LIST)}
        />
      )}
      <DialogButton
        label="Rotate secret"
        title={`Rotate the secret of ${name}`}
        size="sm"
        offered={offers('rotate-secret')}
      >
        {(close) => <RotateSecretForm webhook={webhook} onDone={close} />}
      </DialogButton>
      {offers('edit') && (
        <SheetButton label="Edit" title={`Edit ${name}`}>
          {(close) => <EditWebhookForm webhook={webhook} onDone={close} />}
        </SheetButton>
      )}
      {offers('pause') && (
        <VerbButton operation={webhooks.pause} record={webhook} label="Pause" done={`${name} is paused`} />
      )}
      {offers('replay') && (
        <VerbButton operation={webhooks.replayFailed} record={webhook} label="Replay failed" done={replayedInWords} />
      )}
      {offers('test') && (
        <VerbButton operation={webhooks.test} record={webhook} label="Send a test" done="A test is on its way" />
      )}
      {offers('resume') && (
        <VerbButton
          operation={webhooks.resume}
          record={webhook}
          label="Resume"
          done={`${name} is resumed`}
          variant="solid"
        />
      )}
    </>
  );
}

function Trouble({ webhook: { pausedBecause, failingSince } }: { webhook: Webhook }): ReactNode {
  if (pausedBecause) {
    return (
      <Callout status={pausedBecause === 'by-hand' ? 'info' : 'error'} title={pauseCauses[pausedBecause]}>
        {WHILE_PAUSED}
      </Callout>
    );
  }
  return (
    failingSince && (
      <Callout status="warning" title="Its address is not taking deliveries">
        They have failed since <Moment at={failingSince} />. Each is tried again for {RETRY_DAYS} days.
      </Callout>
    )
  );
}

function Particulars({ webhook }: { webhook: Webhook }): ReactElement {
  const { url, events, role, owner, oldSecretsEndAt } = webhook;
  const { showRoles } = useAccessOptions();
  return (
    <Panel>
      <Facts
        facts={{
          Owner: owner.name,
          Role: role ? showRoles([role]) : 'All that its owner may read',
          'Old secret works until': oldSecretsEndAt && <Moment at={oldSecretsEndAt} />,
        }}
        notes={{ Address: <Box overflowWrap="anywhere">{url}</Box>, Events: events.map(eventInWords).join(', ') }}
      />
    </Panel>
  );
}

/** Is this program getting its events, and if not, why? */
export function WebhookPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(webhooks.get, { id });
  const shown = query.currentData;
  return (
    <Page
      title={shown?.name ?? 'Webhook'}
      back={{ to: LIST, label: 'Webhooks' }}
      status={shown && <WebhookStatus webhook={shown} />}
      actions={shown && <Actions webhook={shown} />}
    >
      <Loaded query={query}>
        {(webhook) => (
          <WithAside aside={<RecordHistory id={id} />}>
            <Trouble webhook={webhook} />
            <Particulars webhook={webhook} />
            <Deliveries webhookId={id} />
          </WithAside>
        )}
      </Loaded>
    </Page>
  );
}
