import { meterImport, meterReadingImport, meters, pages } from '@fairlead/contracts';
import { DataTable, Empty, ImportButton, ListBar, Page, useList, type View } from '@fairlead/web-kit';
import { Gauge } from 'lucide-react';
import type { ReactElement } from 'react';
import { AssetFilter } from '../../../shared/assets/asset-parts';
import { meterColumn } from './meter-columns';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'In use', filters: { active: 'true' } },
  { label: 'To review', filters: { held: 'true' } },
];

/** The round of readings: which meters have not been read lately? */
export function MetersPage(): ReactElement {
  const list = useList(meters.list);
  return (
    <Page
      title="Meters"
      actions={
        <>
          <ImportButton kind={meterReadingImport} label="Import readings" />
          <ImportButton kind={meterImport} />
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search meter or asset">
        <AssetFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={Object.values(meterColumn)}
        rowLink={({ id }) => pages.meter(id)}
        empty={
          <Empty icon={Gauge} title="No meters yet">
            Add a meter on its asset's page, or import them. Its readings then make services fall due.
          </Empty>
        }
      />
    </Page>
  );
}
