import { nonConformities, pages, type Sent, type Vessel } from '@fairlead/contracts';
import { ListPreview } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { safetyLists } from '../../../../shared/safety/safety-parts';
import { findingColumns, NewFindingButton } from './finding-parts';

interface FindingsPanelProps {
  title?: string;
  filters: Sent<typeof nonConformities.list>;
  none: string;
  action?: ReactNode;
}

const columns = findingColumns.filter(({ header }) => !['Vessel', 'Source', 'Owner'].includes(header));

export function FindingsPanel({ title = 'Findings', ...preview }: FindingsPanelProps): ReactElement {
  return (
    <ListPreview
      {...preview}
      title={title}
      list={nonConformities.list}
      all={safetyLists.findings}
      columns={columns}
      rowLink={({ id }) => pages.nonConformity(id)}
    />
  );
}

export function VesselFindingsPanel({ vessel: { id: vesselId } }: { vessel: Vessel }): ReactElement {
  return (
    <FindingsPanel
      title="Open findings"
      filters={{ vesselId, unclosed: true }}
      none="She has no open non-conformity or condition of class."
      action={<NewFindingButton size="xs" variant="outline" given={{ vesselId }} />}
    />
  );
}
