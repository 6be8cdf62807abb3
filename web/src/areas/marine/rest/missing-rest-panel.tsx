import { pages, restHours, type Vessel } from '@fairlead/contracts';
import { formatDay, formatDayCount, Loaded, NoRows, Panel, RecordLink, Status, useRead } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { TodayRow } from '../../../shared/routing/today-rows';

/** Whose hours are still to be written down? */
export function MissingRestPanel({ vessel }: { vessel: Vessel }): ReactElement {
  const query = useRead(restHours.missing, { id: vessel.id });
  const action = <RecordLink to={`${pages.vessel(vessel.id)}/crew`}>The crew</RecordLink>;
  return (
    <Panel flush title="Rest hours missing" action={action}>
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <NoRows>Everyone's hours are in, up to yesterday.</NoRows>
          ) : (
            items.map(({ id, crewName, dates: [first = '', ...later] }) => (
              <TodayRow
                key={id}
                title={crewName}
                detail={later.length > 0 ? `From ${formatDay(first)}` : formatDay(first)}
                status={<Status tone="bad">{formatDayCount(later.length + 1)}</Status>}
                to={pages.restHours(id, first.slice(0, 7))}
              />
            ))
          )
        }
      </Loaded>
    </Panel>
  );
}
