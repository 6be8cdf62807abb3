import { type CrewMember, pages } from '@fairlead/contracts';
import { Day, Muted, RecordLink, Status } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

export function CrewLocation({ person: { aboard, active } }: { person: CrewMember }): ReactElement {
  if (!aboard) return active ? <Muted>Ashore</Muted> : <Status tone="neutral">Deactivated</Status>;
  return (
    <>
      <RecordLink quiet to={pages.vessel(aboard.vesselId)}>
        {aboard.vesselName}
      </RecordLink>{' '}
      <Muted>
        to <Day date={aboard.until} />
      </Muted>
    </>
  );
}
