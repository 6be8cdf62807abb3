import { type Asset, assets, type Criticality, inWords, pages } from '@fairlead/contracts';
import {
  type Column,
  type List,
  NameAndCode,
  PickerFilter,
  RecordLink,
  Status,
  type Tone,
  useRead,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { assetSource } from './pickers';

export const ASSETS_PATH = '/dashboard/assets';
export const METERS_PATH = `${ASSETS_PATH}/meters`;
export const DEFECT_PATH = `${ASSETS_PATH}/report-defect`;

interface AssetReference {
  assetId: string;
  assetCode: string;
  assetName: string;
}

const TONES: Record<Asset['status'], Tone> = {
  'in-service': 'good',
  standby: 'moving',
  'out-of-service': 'bad',
  retired: 'neutral',
};

export function AssetStatus({ status }: Pick<Asset, 'status'>): ReactElement {
  return <Status tone={TONES[status]}>{inWords(status)}</Status>;
}

export function CriticalityMark({ criticality }: { criticality: Criticality }): ReactNode {
  return criticality === 'critical' ? <Status tone="waiting">Critical</Status> : inWords(criticality);
}

export function AssetLink({ of, quiet }: { of: AssetReference; quiet?: boolean }): ReactElement {
  return (
    <RecordLink quiet={quiet} to={pages.asset(of.assetId)}>
      <NameAndCode name={of.assetName} code={of.assetCode} />
    </RecordLink>
  );
}

export const assetColumn: Column<AssetReference> = {
  header: 'Asset',
  from: 'md',
  cell: (row) => <AssetLink quiet of={row} />,
};

/** Narrows a list to one asset, with all that is under it unless another filter is named. */
export function AssetFilter({ list, name = 'withinId' }: { list: List; name?: string }): ReactElement {
  const id = list.filters[name];
  const chosen = useRead(assets.get, id ? { id } : undefined).currentData?.name;
  return <PickerFilter list={list} name={name} noun="asset" source={assetSource} chosen={chosen} />;
}
