import { type ProjectRow, projects } from '@fairlead/contracts';
import { type Choice, PickerField, type PickerSource, useMay } from '@fairlead/web-kit';
import { type ReactNode, useMemo } from 'react';

export function projectChoice({ id, number, title }: ProjectRow): Choice {
  return { id, label: number, detail: title };
}

/** A bill may come after its project has closed, and then `current` is left off. */
export function ProjectField({ current, hint }: { current?: boolean; hint?: string }): ReactNode {
  const source = useMemo(
    (): PickerSource => ({ list: projects.list, filters: current ? { current } : {}, toChoice: projectChoice }),
    [current],
  );
  return (
    useMay()('project.read') && (
      <PickerField name="projectId" label="For project" placeholder="None" hint={hint} source={source} />
    )
  );
}
