import { assets, divisions, inWords, roles } from '@fairlead/contracts';
import { Muted, type Option, TickListField, useMay, useRead, useReadAll } from '@fairlead/web-kit';
import type { ReactNode } from 'react';

export interface AccessOptions {
  /** Those that this user may give. */
  roles: Option[];
  divisions: Option[];
  vessels: Option[];
  showRoles: (keys: string[]) => string;
  showLimits: (holder: { divisionIds: string[]; vesselAssetIds?: string[] }) => ReactNode;
}

export function useAccessOptions(): AccessOptions {
  const may = useMay();
  const allRoles = useRead(roles.list, may('user.read') ? {} : undefined).data?.items ?? [];
  const byName = { sort: 'name' } as const;
  const optionOf = ({ id, name }: Record<'id' | 'name', string>): Option => ({ value: id, label: name });
  const allDivisions =
    useReadAll(divisions.list, may('division.read') ? byName : undefined).data?.items.map(optionOf) ?? [];
  const fleet =
    useReadAll(assets.list, may('asset.read') ? { ...byName, kind: 'vessel' } : undefined).data?.items.map(optionOf) ??
    [];

  return {
    roles: allRoles
      .filter(({ permissions }) => permissions.every(may))
      .map(({ key, name, description }) => ({ value: key, label: name, detail: description })),
    divisions: allDivisions,
    vessels: fleet,
    showRoles: (keys) => keys.map((key) => allRoles.find((role) => role.key === key)?.name ?? inWords(key)).join(', '),
    showLimits: ({ divisionIds, vesselAssetIds = [] }) => {
      const ids = [...divisionIds, ...vesselAssetIds];
      const limits = [...allDivisions, ...fleet].filter(({ value }) => ids.includes(value));
      return ids.length > 0 ? limits.map(({ label }) => label).join(', ') : <Muted>The whole company</Muted>;
    },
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

export function VesselLimitField({ options }: { options: Option[] }): ReactNode {
  if (options.length === 0) return null;
  return (
    <TickListField
      name="vesselAssetIds"
      label="Limit to vessels"
      hint="For a master or an engineer, who then sees nothing of other vessels or of the shore."
      options={options}
    />
  );
}
