import { CustomFacts, useMay } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Attachments } from './attachments';
import { Timeline } from './timeline';

/** All that a record's page needs in order to show its custom values, its documents, its changes and its comments. */
export function RecordHistory({ id }: { id: string }): ReactElement {
  return (
    <>
      <CustomFacts id={id} />
      {useMay()('document.read') && <Attachments key={`documents ${id}`} recordId={id} />}
      <Timeline key={id} id={id} />
    </>
  );
}
