import { Box } from '@chakra-ui/react';
import { type Drill, drills, pages } from '@fairlead/contracts';
import {
  DialogButton,
  Facts,
  linkTo,
  Loaded,
  Moment,
  Page,
  Panel,
  useMay,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { RecordHistory } from '../../../../shared/records/record-history';
import { safetyLists, SafetyStatus } from '../../../../shared/safety/safety-parts';
import { EditDrillForm } from './drill-form';

function Actions({ drill }: { drill: Drill }): ReactElement {
  const { id, number, actions } = drill;
  return (
    <>
      {actions.includes('withdraw') && (
        <VerbButton
          variant="ghost"
          operation={drills.withdraw}
          record={drill}
          label="Withdraw"
          done={`${number} is withdrawn`}
          confirm={{
            title: `Withdraw ${number}?`,
            consequence: 'It is kept, and counts for nobody.',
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
        draftName={`drill.edit.${id}`}
      >
        {(close) => <EditDrillForm drill={drill} onDone={close} />}
      </DialogButton>
    </>
  );
}

export function DrillPage(): ReactElement {
  const query = useRead(drills.get, { id: useRecordId() });
  const drill = query.currentData;
  const seesCrew = useMay()('crew.read');
  return (
    <Page
      title={drill?.kindName ?? 'Drill'}
      summary={drill?.number}
      back={{ to: safetyLists.drills, label: 'Drills' }}
      status={drill && <SafetyStatus status={drill.status} />}
      actions={drill && <Actions drill={drill} />}
    >
      <Loaded query={query}>
        {({ id, vesselId, vesselName, at, recordedBy, crew, crewIds, note, reason }) => (
          <WithAside aside={<RecordHistory id={id} />}>
            <Panel>
              <Facts
                facts={{
                  Vessel: linkTo(pages.vessel, vesselId, vesselName),
                  'Held at': <Moment at={at} />,
                  'Recorded by': recordedBy.name,
                }}
                notes={{
                  'Took part': seesCrew
                    ? crew.map((person) => (
                        <Box key={person.id}>{linkTo(pages.crewMember, person.id, person.name)}</Box>
                      ))
                    : `${crewIds.length} of the crew`,
                  'How it went': note,
                  'Why it was withdrawn': reason,
                }}
              />
            </Panel>
          </WithAside>
        )}
      </Loaded>
    </Page>
  );
}
