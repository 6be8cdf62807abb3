import type { ProjectRow } from '@fairlead/contracts';
import { Gauge, Status, type Tone } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

export const PROJECTS_PATH = '/dashboard/assets/projects';

const STATES: Record<ProjectRow['status'], [Tone, string]> = {
  planned: ['neutral', 'Planned'],
  active: ['moving', 'Under way'],
  closed: ['good', 'Closed'],
  cancelled: ['neutral', 'Cancelled'],
};

export function ProjectState({ status, overrunning }: ProjectRow): ReactElement {
  const [tone, label] = overrunning ? (['bad', 'Overrunning'] as const) : STATES[status];
  return <Status tone={tone}>{label}</Status>;
}

export function ProjectProgress({ doneCount, workCount }: ProjectRow): ReactElement {
  return <Gauge share={workCount && (100 * doneCount) / workCount} label={`${doneCount} of ${workCount} done`} />;
}
