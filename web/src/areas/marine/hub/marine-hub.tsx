import { assignments, crew, pages, permits } from '@fairlead/contracts';
import { addDays, CountFigure, HubFigure, HubFigures, ListPreview, Page, useMay, useToday } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useFleetToday } from '../../../shared/marine/fleet-today';
import { permitColumns, PERMITS_PATH } from '../../../shared/marine/permit-parts';
import { CREW_PATH, vesselColumn, VESSELS_PATH } from '../../../shared/marine/pickers';
import { ASSIGNMENTS_PATH, PlanButton, tripColumns } from '../assignments/trip-parts';
import { FleetBoard } from '../readiness/fleet-board';

const SOON_DAYS = 14;

function ReadyToday(): ReactElement {
  return (
    <HubFigure
      label="Ready today"
      hint="Vessels that may sail"
      to={VESSELS_PATH}
      query={useFleetToday()}
      show={({ items }) => `${items.filter(({ ready }) => ready).length} of ${items.length}`}
    />
  );
}

/** Which vessels may sail, and what changes aboard next? */
export function MarineHub(): ReactElement {
  const may = useMay();
  const joining = { status: 'planned', to: addDays(useToday(), SOON_DAYS) } as const;
  return (
    <Page title="Marine Operations" actions={<PlanButton />}>
      <HubFigures>
        <ReadyToday />
        {may('crew.read') && (
          <>
            <CountFigure
              label="Aboard"
              hint="Crew who are signed on"
              to={CREW_PATH}
              list={crew.list}
              filters={{ aboard: true }}
            />
            <CountFigure
              label="To sign on"
              hint={`Planned to join within ${SOON_DAYS} days`}
              to={ASSIGNMENTS_PATH}
              list={assignments.list}
              filters={joining}
            />
          </>
        )}
        {may('permit.read') && (
          <>
            <CountFigure
              label="Work under permit"
              hint="Permits that are active"
              to={PERMITS_PATH}
              list={permits.list}
              filters={{ status: 'active' }}
            />
            <CountFigure
              label="To approve"
              hint="Permits that are requested"
              to={PERMITS_PATH}
              list={permits.list}
              filters={{ status: 'requested' }}
            />
          </>
        )}
      </HubFigures>
      <FleetBoard />
      {may('crew.read') && (
        <ListPreview
          title="Joining next"
          list={assignments.list}
          filters={joining}
          all={ASSIGNMENTS_PATH}
          columns={[tripColumns.name, vesselColumn, tripColumns.post, tripColumns.joins, tripColumns.documents]}
          rowLink={({ id }) => pages.assignment(id)}
          none={`Nobody is planned to join within ${SOON_DAYS} days.`}
        />
      )}
      {may('permit.read') && (
        <ListPreview
          title="Open permits"
          list={permits.list}
          filters={{ open: true }}
          all={PERMITS_PATH}
          columns={permitColumns}
          rowLink={({ id }) => pages.permit(id)}
          none="No permit is open."
        />
      )}
    </Page>
  );
}
