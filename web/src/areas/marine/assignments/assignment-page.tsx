import { type Assignment, assignments, pages } from '@fairlead/contracts';
import {
  Callout,
  Day,
  DialogButton,
  Facts,
  Loaded,
  Muted,
  Page,
  Panel,
  RecordLink,
  StatusPath,
  useRead,
  useRecordId,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { ValidityBadge } from '../../../shared/marine/validity-badge';
import { RecordHistory } from '../../../shared/records/record-history';
import { Reasons } from '../readiness/reasons';
import { EditTripForm, RotationForm, SigningForm } from './trip-forms';
import { ASSIGNMENTS_PATH } from './trip-parts';

const STAGES = ['Planned', 'Aboard', 'Signed off'];
const REACHED = { planned: 0, 'signed-on': 1, 'signed-off': 3 };

function Actions({ trip }: { trip: Assignment }): ReactElement {
  const can = (verb: string): boolean => trip.actions.includes(verb);
  const signing = trip.status === 'planned' ? 'Sign on' : 'Sign off';
  return (
    <>
      {can('cancel') && (
        <VerbButton
          operation={assignments.cancel}
          record={trip}
          variant="ghost"
          label="Cancel trip"
          done="The trip is cancelled"
          confirm={{
            title: 'Cancel this trip?',
            consequence: 'It no longer counts for manning, payroll or sea service.',
          }}
        />
      )}
      <DialogButton label="Repeat" title="Repeat as a rotation" size="sm" offered={can('repeat')}>
        {(close) => <RotationForm trip={trip} onDone={close} />}
      </DialogButton>
      <DialogButton label="Edit" title="Edit the trip" size="sm" offered={can('edit')}>
        {(close) => <EditTripForm trip={trip} onDone={close} />}
      </DialogButton>
      <DialogButton
        label={signing}
        title={`${signing} ${trip.crewName}`}
        size="sm"
        variant="solid"
        offered={can('sign-on') || can('sign-off')}
      >
        {(close) => <SigningForm trip={trip} onDone={close} />}
      </DialogButton>
    </>
  );
}

function Body({ trip }: { trip: Assignment }): ReactElement {
  const { id, crewId, status, startsOn, override, gaps, warnings } = trip;
  return (
    <>
      {status !== 'cancelled' && <StatusPath stages={STAGES} reached={REACHED[status]} />}
      {override && (
        <Callout status="warning" title={`${override.by.name} planned this despite gaps`}>
          {override.reason}
        </Callout>
      )}
      <Panel>
        <Facts
          note={trip.note}
          facts={{
            Name: <RecordLink to={pages.crewMember(crewId)}>{trip.crewName}</RecordLink>,
            Vessel: <RecordLink to={pages.vessel(trip.vesselId)}>{trip.vesselName}</RecordLink>,
            Post: trip.rankName,
            Joins: <Day date={startsOn} />,
            Leaves: <Day date={trip.endsOn} />,
            Days: trip.days,
            Hours: (
              <RecordLink to={pages.restHours(crewId, status === 'signed-on' ? undefined : startsOn.slice(0, 7))}>
                Rest hours
              </RecordLink>
            ),
          }}
        />
      </Panel>
      {status !== 'cancelled' && (
        <Panel title="Checked over the whole trip">
          <Reasons reasons={gaps} warnings={warnings} />
          {gaps.length + warnings.length === 0 && <Muted>All that this post requires is valid on every day.</Muted>}
        </Panel>
      )}
      <RecordHistory id={id} />
    </>
  );
}

export function AssignmentPage(): ReactElement {
  const query = useRead(assignments.get, { id: useRecordId() });
  const trip = query.currentData;
  return (
    <Page
      title={trip ? `${trip.crewName} on ${trip.vesselName}` : 'Assignment'}
      back={{ to: ASSIGNMENTS_PATH, label: 'Assignments' }}
      status={trip && <ValidityBadge status={trip.status} />}
      actions={trip && <Actions trip={trip} />}
    >
      <Loaded query={query}>{(loaded) => <Body trip={loaded} />}</Loaded>
    </Page>
  );
}
