import { HStack } from '@chakra-ui/react';
import {
  type Easing,
  easingInWords,
  type FindingStatus,
  inWords,
  nonConformities,
  type NonConformity,
  pages,
  type Person,
} from '@fairlead/contracts';
import { UNCLOSED } from '@fairlead/rules';
import {
  Callout,
  Day,
  DialogButton,
  Facts,
  formatDay,
  linkTo,
  Loaded,
  Muted,
  Page,
  Panel,
  StatusPath,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Photos } from '../../../../shared/records/photos';
import { RecordHistory } from '../../../../shared/records/record-history';
import { RelatedLink, safetyLists } from '../../../../shared/safety/safety-parts';
import { EditFindingForm, RaiseWorkForm, ResolveForm } from './finding-forms';
import { FindingBadges } from './finding-parts';

const STAGES = ['Raised', 'Put right', 'Verified'];
const REACHED: Partial<Record<FindingStatus, number>> = { open: 1, resolved: 2, verified: 3 };

function Actions({ finding }: { finding: NonConformity }): ReactElement {
  const { id, number, actions, workOrderId } = finding;
  return (
    <>
      {actions.includes('cancel') && (
        <VerbButton
          variant="ghost"
          operation={nonConformities.cancel}
          record={finding}
          label="Cancel finding"
          done={({ status }) =>
            status === 'cancelled' ? `${number} is cancelled` : 'A second person is asked to agree'
          }
          confirm={{
            title: `Cancel ${number}?`,
            consequence: 'This is for one that was raised in error. If it can stop her, a second person must agree.',
            reasonLabel: 'Reason',
          }}
        />
      )}
      {actions.includes('reopen') && (
        <VerbButton
          operation={nonConformities.reopen}
          record={finding}
          label="Reopen"
          done={`${number} is open again`}
          confirm={{
            title: `Reopen ${number}?`,
            consequence: 'It must then be resolved and verified again.',
            reasonLabel: 'Reason',
          }}
        />
      )}
      <DialogButton
        label="Edit"
        title={number}
        size="sm"
        wide
        offered={actions.includes('edit')}
        draftName={`finding.edit.${id}`}
      >
        {(close) => <EditFindingForm finding={finding} onDone={close} />}
      </DialogButton>
      <DialogButton
        label={workOrderId ? 'Raise more work' : 'Raise work order'}
        title={`Work for ${number}`}
        size="sm"
        offered={actions.includes('raise-work')}
      >
        {(close) => <RaiseWorkForm finding={finding} onDone={close} />}
      </DialogButton>
      <DialogButton
        label="Resolve"
        title={`Resolve ${number}`}
        size="sm"
        variant="solid"
        offered={actions.includes('resolve')}
        draftName={`finding.resolve.${id}`}
      >
        {(close) => <ResolveForm finding={finding} onDone={close} />}
      </DialogButton>
      {actions.includes('verify') && (
        <VerbButton
          variant="solid"
          operation={nonConformities.verify}
          record={finding}
          label="Verify"
          done={`${number} is closed`}
        />
      )}
    </>
  );
}

function EasingRequest({ finding, easing }: { finding: NonConformity; easing: Easing }): ReactElement {
  const { actions } = finding;
  return (
    <Callout status="warning" title={`${easing.by.name} asks to ${easingInWords(easing)}`}>
      {easing.reason}
      <HStack mt="2" _empty={{ display: 'none' }}>
        {actions.includes('approve-easing') && (
          <VerbButton
            size="xs"
            variant="solid"
            operation={nonConformities.approveEasing}
            record={finding}
            label="Agree"
            done="It is agreed"
          />
        )}
        {actions.includes('reject-easing') && (
          <VerbButton
            size="xs"
            operation={nonConformities.rejectEasing}
            record={finding}
            label="Turn down"
            done="It stays as it was"
          />
        )}
      </HStack>
    </Callout>
  );
}

function signed(by: Person | null, on: string | null): string {
  return [on && formatDay(on), by?.name].filter(Boolean).join(', ');
}

function Body({ finding }: { finding: NonConformity }): ReactElement {
  const { id, status, reason, easing, origin, dueOn, vesselName, awaitsWorkOrder } = finding;
  const reached = REACHED[status];
  return (
    <WithAside aside={<RecordHistory id={id} />}>
      {reached !== undefined && <StatusPath stages={STAGES} reached={reached} />}
      {finding.stopsHer && (
        <Callout status="error" title={`${vesselName ?? ''} may not sail`}>
          {status === 'resolved'
            ? `It is resolved. Someone other than ${finding.resolvedBy?.name ?? 'who did that'} must verify it.`
            : 'One person must resolve this, and another verify it.'}
        </Callout>
      )}
      {easing && <EasingRequest finding={finding} easing={easing} />}
      {reason && (
        <Callout status="info" title={`Why it was ${status === 'cancelled' ? 'cancelled' : 'reopened'}`}>
          {reason}
        </Callout>
      )}
      <Panel>
        <Facts
          notes={{
            Details: finding.description,
            Cause: finding.cause,
            'Corrective action': finding.action,
            Evidence: finding.evidence,
          }}
          facts={{
            Vessel: linkTo(pages.vessel, finding.vesselId, vesselName) ?? 'The office',
            Source: inWords(finding.source),
            From: origin && <RelatedLink to={origin} />,
            Grade: inWords(finding.grade) + (finding.detention ? ', a detention' : ''),
            Reference: finding.reference,
            Owner: finding.owner?.name,
            'Due on': dueOn && <Day date={dueOn} />,
            'Work order': awaitsWorkOrder ? (
              <Muted>Being raised</Muted>
            ) : (
              linkTo(pages.workOrder, finding.workOrderId, finding.workOrderNumber)
            ),
            Raised: signed(finding.raisedBy, finding.raisedOn),
            Resolved: signed(finding.resolvedBy, finding.resolvedOn),
            Verified: signed(finding.verifiedBy, finding.closedOn),
          }}
        />
      </Panel>
      <Photos
        recordId={id}
        prompt={UNCLOSED.includes(status) ? 'Photograph what was found, and how it was put right.' : undefined}
      />
    </WithAside>
  );
}

/** What was found, and what is left to do before it is closed? */
export function FindingPage(): ReactElement {
  const query = useRead(nonConformities.get, { id: useRecordId() });
  const finding = query.currentData;
  return (
    <Page
      title={finding?.number ?? 'Non-conformity'}
      summary={finding?.title}
      back={{ to: safetyLists.findings, label: 'Non-conformities' }}
      status={finding && <FindingBadges finding={finding} />}
      actions={finding && <Actions finding={finding} />}
    >
      <Loaded query={query}>{(loaded) => <Body finding={loaded} />}</Loaded>
    </Page>
  );
}
