import { Button, type ButtonProps } from '@chakra-ui/react';
import { type Asset, assets, type Criticality, inWords, type Operation, pages } from '@fairlead/contracts';
import {
  type Column,
  download,
  type List,
  Named,
  PickerFilter,
  RecordLink,
  SideSheet,
  Status,
  type Tone,
  useRead,
} from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useState } from 'react';
import { assetSource } from './pickers';

export const ASSETS_PATH = '/dashboard/assets';
export const METERS_PATH = `${ASSETS_PATH}/meters`;
export const DEFECT_PATH = `${ASSETS_PATH}/report-defect`;

interface OfAnAsset {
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

export function AssetLink({ of, quiet }: { of: OfAnAsset; quiet?: boolean }): ReactElement {
  return (
    <RecordLink quiet={quiet} to={pages.asset(of.assetId)}>
      <Named name={of.assetName} code={of.assetCode} />
    </RecordLink>
  );
}

export const assetColumn: Column<OfAnAsset> = {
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

interface SheetButtonProps extends Pick<ButtonProps, 'size' | 'variant'> {
  label: string;
  title?: string;
  startsOpen?: boolean;
  children: (close: () => void) => ReactNode;
}

/** Opens a form that is too long for a dialog. */
export function SheetButton({
  label,
  title = label,
  startsOpen = false,
  children,
  ...look
}: SheetButtonProps): ReactElement {
  const [isOpen, setIsOpen] = useState(startsOpen);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button variant="outline" {...look} onClick={() => setIsOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <SideSheet title={title} onClose={close}>
          {children(close)}
        </SideSheet>
      )}
    </>
  );
}

export function PrintButton(props: {
  operation: Operation;
  id: string;
  label: string;
  fileName: string;
}): ReactElement {
  const { operation, id, label, fileName } = props;
  return (
    <Button variant="ghost" onClick={() => void download(operation, { id }, `${fileName}.pdf`)}>
      {label}
    </Button>
  );
}
