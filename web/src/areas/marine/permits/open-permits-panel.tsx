import { inWords, pages, permits, type Vessel } from '@fairlead/contracts';
import { LinkButton, Loaded, Moment, NoRows, Panel, useHasNoLink, useReadAll, withFilters } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { NewPermitButton, PermitStatusBadge } from '../../../shared/marine/permit-parts';
import { TodayRow } from '../../../shared/routing/today-rows';

/** What dangerous work is going on? */
export function OpenPermitsPanel({ vessel: { id: vesselId } }: { vessel: Vessel }): ReactElement {
  const query = useReadAll(permits.list, { vesselId, open: true });
  const action = useHasNoLink() ? (
    <LinkButton size="xs" variant="outline" to={withFilters(pages.permit('blank'), { vesselId })}>
      Print a blank permit
    </LinkButton>
  ) : (
    <NewPermitButton size="xs" variant="outline" given={{ vesselId }} />
  );
  return (
    <Panel flush title="Open permits" action={action}>
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <NoRows>No permit is open.</NoRows>
          ) : (
            items.map((permit) => (
              <TodayRow
                key={permit.id}
                title={permit.title}
                detail={
                  <>
                    {inWords(permit.kind)}, until <Moment at={permit.endsAt} />
                  </>
                }
                status={<PermitStatusBadge permit={permit} />}
                to={pages.permit(permit.id)}
              />
            ))
          )
        }
      </Loaded>
    </Panel>
  );
}
