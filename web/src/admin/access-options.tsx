import { assets, divisions, inWords, MAX_PAGE_SIZE, roles } from '@fairlead/contracts';
import { Muted, type Option, TickListField, useMay, useRead } from '@fairlead/web-kit';
import type { ReactNode } from 'react';

export interface AccessOptions {
  /** Those that this user may give. */
  roles: Option[];
  divisions: Option[];
  showRoles: (keys: string[]) => string;
  showDivisions: (ids: string[]) => ReactNode;
}

export function useAccessOptions(): AccessOptions {
  const may = useMay();
  const allRoles = useRead(roles.list, may('user.read') ? {} : undefined).data?.items ?? [];
  const byName = { limit: MAX_PAGE_SIZE, sort: 'name' } as const;
  const allDivisions = useRead(divisions.list, may('division.read') ? byName : undefined).data?.items ?? [];

  return {
    roles: allRoles
      .filter(({ permissions }) => permissions.every(may))
      .map(({ key, name, description }) => ({ value: key, label: name, detail: description })),
    divisions: allDivisions.map(({ id, name }) => ({ value: id, label: name })),
    showRoles: (keys) => keys.map((key) => allRoles.find((role) => role.key === key)?.name ?? inWords(key)).join(', '),
    showDivisions: (ids) =>
      ids.length === 0 ? (
        <Muted>All</Muted>
      ) : (
        allDivisions
          .filter(({ id }) => ids.includes(id))
          .map(({ name }) => name)
          .join(', ')
      ),
  };
}

export function DivisionLimitField({ options }: { options: Option[] }): ReactNode {
  if (options.length === 0) return null;
  return (
    <TickListField
      name="divisionIds"
      label="Limit to divisions"
      hint="With none ticked, it is the whole company."
      options={options}
    />
  );
}

export function VesselLimitField(): ReactNode {
  const fleet = { kind: 'vessel', limit: MAX_PAGE_SIZE, sort: 'name' } as const;
  const vessels = useRead(assets.list, useMay()('asset.read') ? fleet : undefined).data?.items ?? [];
  if (vessels.length === 0) return null;
  return (
    <TickListField
      name="vesselAssetIds"
      label="Limit to vessels"
      hint="For a master or an engineer, who then sees nothing of other vessels or of the shore."
      options={vessels.map(({ id, name }) => ({ value: id, label: name }))}
    />
  );
}
