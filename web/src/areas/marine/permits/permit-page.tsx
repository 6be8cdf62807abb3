import { Grid, Stack } from '@chakra-ui/react';
import { inWords, pages, type Permit, permits, type PermitStatus } from '@fairlead/contracts';
import {
  Callout,
  DialogButton,
  Facts,
  FileButton,
  Loaded,
  Moment,
  Page,
  Panel,
  RecordLink,
  StatusPath,
  useRead,
  useRecordId,
  VerbButton,
} from '@fairlead/web-kit';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { PERMITS_PATH, PermitStatusBadge } from '../../../shared/marine/permit-parts';
import { RecordHistory } from '../../../shared/records/record-history';
import { WorkPrecautions } from '../../../shared/safety/work-precautions';
import { ChecklistPanel } from './checklist-panel';
import { EntryPanel } from './entry-panel';
import { GasPanel } from './gas-panel';
import { EditPermitForm } from './permit-form';

type Verb = 'cancel' | 'reject' | 'suspend' | 'close' | 'request' | 'approve' | 'activate';
type Look = Pick<ComponentProps<typeof VerbButton>, 'variant' | 'confirm'>;

const STAGES = ['Draft', 'Approval', 'Checks', 'Work'];
const REACHED: Partial<Record<PermitStatus, number>> = {
  draft: 0,
  rejected: 0,
  requested: 1,
  approved: 2,
  suspended: 2,
  active: 3,
  closed: 4,
};

function Actions({ permit }: { permit: Permit }): ReactElement {
  const { id, number, status, actions } = permit;
  const button = (verb: Verb, label: string, done: string, look: Look = { variant: 'solid' }): ReactNode =>
    actions.includes(verb) && (
      <VerbButton {...look} operation={permits[verb]} record={permit} label={label} done={`${number} ${done}`} />
    );
  const asking = (title: string, consequence: string, reasonLabel?: string): Look => ({
    confirm: { title: `${title} ${number}?`, consequence, reasonLabel },
  });
  return (
    <>
      <FileButton operation={permits.printout} input={{ id }} fileName={`${number}.pdf`}>
        Print
      </FileButton>
      {button('cancel', 'Cancel permit', 'cancelled', {
        variant: 'ghost',
        ...asking('Cancel', "It can't be used afterwards.", 'Reason (optional)'),
      })}
      <DialogButton label="Edit" title={number} size="sm" wide offered={actions.includes('edit')}>
        {(close) => <EditPermitForm permit={permit} onDone={close} />}
      </DialogButton>
      {button('reject', 'Reject', 'rejected', asking('Reject', 'It goes back to those who wrote it.', 'Reason'))}
      {button('suspend', 'Suspend', 'suspended', asking('Suspend', 'The work stops until it is resumed.', 'Reason'))}
      {button('close', 'Close permit', 'closed', asking('Close', 'The work is over, and the place is left safe.'))}
      {button('request', 'Request approval', 'requested')}
      {button('approve', 'Approve', 'approved')}
      {button('activate', status === 'suspended' ? 'Resume the work' : 'Start the work', 'is active')}
    </>
  );
}

function Body({ permit }: { permit: Permit }): ReactElement {
  const { id, status, reason, inside, workOrderId } = permit;
  const reached = REACHED[status];
  return (
    <>
      {reached !== undefined && <StatusPath stages={STAGES} reached={reached} />}
      {status !== 'active' && inside.length > 0 && (
        <Callout status="error" title="Get everyone out">
          This permit is {status}. Still inside: {inside.join(', ')}.
        </Callout>
      )}
      {permit.failedTest && permit.actions.includes('test-gas') && (
        <Callout status="error" title="A failed gas test stands">
          No work may start or go on until a test passes that is taken after <Moment at={permit.failedTest.at} />.
        </Callout>
      )}
      {reason && status !== 'expired' && (
        <Callout status="warning" title={`Why it was ${status}`}>
          {reason}
        </Callout>
      )}
      <Panel>
        <Facts
          notes={{ 'Further precautions': permit.precautions }}
          facts={{
            Vessel: <RecordLink to={pages.vessel(permit.vesselId)}>{permit.vesselName}</RecordLink>,
            Location: permit.location,
            From: <Moment at={permit.startsAt} />,
            Until: <Moment at={permit.endsAt} />,
            'Work order': workOrderId && (
              <RecordLink to={pages.workOrder(workOrderId)}>{permit.workOrderNumber}</RecordLink>
            ),
            'Requested by': permit.requestedBy?.name,
            'Approved by': permit.approvedBy?.name,
            'Closed by': permit.closedBy?.name,
          }}
        />
      </Panel>
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }} gap="5" alignItems="start">
        <Stack gap="5" order={{ lg: 1 }}>
          {permit.kind === 'enclosed-entry' && <EntryPanel permit={permit} />}
          <GasPanel permit={permit} />
          <WorkPrecautions work={permit} as="permitId" isOpen={permit.actions.includes('check')} />
        </Stack>
        <ChecklistPanel permit={permit} />
      </Grid>
      <RecordHistory id={id} />
    </>
  );
}

/** May this work go on, and who is in the space? */
export function PermitPage(): ReactElement {
  const query = useRead(permits.get, { id: useRecordId() });
  const permit = query.currentData;
  return (
    <Page
      title={permit?.number ?? 'Permit'}
      summary={permit && `${inWords(permit.kind)}: ${permit.title}`}
      back={{ to: PERMITS_PATH, label: 'Permits to work' }}
      status={permit && <PermitStatusBadge permit={permit} />}
      actions={permit && <Actions permit={permit} />}
    >
      <Loaded query={query}>{(loaded) => <Body permit={loaded} />}</Loaded>
    </Page>
  );
}
