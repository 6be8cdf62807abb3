import { type Asset, meters, pages } from '@fairlead/contracts';
import { ListPreview, SheetButton } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { METERS_PATH } from '../../../shared/assets/asset-parts';
import { meterColumn } from './meter-columns';
import { MeterForm } from './meter-form';

export function MetersPanel({ asset: { id, actions, componentCount } }: { asset: Asset }): ReactElement {
  const { name, asset, lifetime, readAt, read } = meterColumn;
  const adding = actions.includes('edit') && (
    <SheetButton size="xs" label="Add meter">
      {(close) => <MeterForm assetId={id} onDone={close} />}
    </SheetButton>
  );
  return (
    <ListPreview
      title="Meters"
      list={meters.list}
      filters={{ withinId: id, active: true }}
      all={METERS_PATH}
      action={adding}
      columns={[name, ...(componentCount > 0 ? [asset] : []), lifetime, readAt, read]}
      rowLink={(meter) => pages.meter(meter.id)}
      none="It has no meter. With one, it can be serviced by its running hours."
    />
  );
}
