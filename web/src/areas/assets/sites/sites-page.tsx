import { type Asset, assets, pages, type Site, siteImport } from '@fairlead/contracts';
import { type Column, ListPreview, Muted, NameAndCode } from '@fairlead/web-kit';
import { MapPin } from 'lucide-react';
import type { ReactElement } from 'react';
import { ASSETS_PATH, AssetStatus } from '../../../shared/assets/asset-parts';
import { siteKind } from '../../../shared/assets/pickers';
import { MasterRegister } from '../../../shared/masters/master-register';

const columns: Column<Site>[] = [
  { header: 'Address', from: 'md', cell: ({ address }) => address },
  { header: 'Division', from: 'sm', cell: ({ divisionName }) => divisionName ?? <Muted>Shared</Muted> },
];

const assetColumns: Column<Asset>[] = [
  { header: 'Asset', cell: ({ name, code }) => <NameAndCode name={name} code={code} /> },
  { header: 'Status', cell: ({ status }) => <AssetStatus status={status} /> },
];

export function SitesPage(): ReactElement {
  return (
    <MasterRegister
      kind={siteKind}
      title="Sites"
      icon={MapPin}
      introduction="A site is a place, such as a yard, a terminal or a wind farm, where assets stand or vessels call."
      columns={columns}
      importKind={siteImport}
      related={({ id }) => (
        <ListPreview
          title="Assets here"
          list={assets.list}
          filters={{ siteId: id, top: true }}
          all={ASSETS_PATH}
          columns={assetColumns}
          rowLink={(asset) => pages.asset(asset.id)}
          none="No asset stands here yet."
        />
      )}
    />
  );
}
