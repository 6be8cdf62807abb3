import { type Asset, assets, pages, vessels } from '@fairlead/contracts';
import { Loaded, Page, RecordLink, useMay, useRead, useRecordId, Waiting, WithAside } from '@fairlead/web-kit';
import { Fragment, type ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { ASSETS_PATH, AssetStatus } from '../../../shared/assets/asset-parts';
import { RecordHistory } from '../../../shared/records/record-history';
import { AssetDevices } from '../../../shared/telemetry/asset-devices';
import { MetersPanel } from '../meters/meters-panel';
import { AssetFigures, Findings } from './asset-figures';
import { AssetActions, Components, Cover, Particulars, WorkAhead, WorkDone } from './asset-panels';
import { AssetTabs } from './asset-tabs';
import { PendingChangeNote } from './pending-change';

/** What does this asset need, and what has it cost? */
export function AssetPage(): ReactElement {
  const query = useRead(assets.get, { id: useRecordId() });
  const asset = query.currentData;
  // A vessel of the fleet has one page, on which this is a tab.
  const isVessel = useMay()('vessel.read') && asset?.kind === 'vessel';
  const vessel = useRead(vessels.ofAsset, isVessel ? { id: asset.id } : undefined);
  const tab = useSearchParams()[0].get('tab') ?? 'equipment';
  if (vessel.currentData)
    return <Navigate replace to={`${pages.vessel(vessel.currentData.id)}/${encodeURIComponent(tab)}`} />;
  if (isVessel && !vessel.problem) return <Waiting label="Loading page..." />;
  return (
    <Page
      title={asset?.name ?? 'Asset'}
      back={{ to: ASSETS_PATH, label: 'Assets' }}
      status={asset && <AssetStatus status={asset.status} />}
      summary={asset && <AncestorLinks asset={asset} />}
      actions={asset && <AssetActions asset={asset} />}
    >
      <Loaded query={query}>
        {(loaded) => (
          <AssetTabs key={loaded.id} asset={loaded}>
            <AssetBody asset={loaded} />
          </AssetTabs>
        )}
      </Loaded>
    </Page>
  );
}

function AncestorLinks({ asset: { ancestors, code } }: { asset: Asset }): ReactElement {
  return (
    <>
      {ancestors.map(({ id, name }) => (
        <Fragment key={id}>
          <RecordLink quiet to={pages.asset(id)}>
            {name}
          </RecordLink>
          {' › '}
        </Fragment>
      ))}
      {code}
    </>
  );
}

function AssetBody({ asset }: { asset: Asset }): ReactElement {
  const { id } = asset;
  return (
    <>
      <PendingChangeNote asset={asset} />
      <Findings id={id} />
      <WithAside
        last={<RecordHistory id={id} />}
        aside={
          <>
            <AssetFigures id={id} />
            <Cover asset={asset} />
            <AssetDevices assetId={id} />
          </>
        }
      >
        <Particulars asset={asset} />
        <MetersPanel asset={asset} />
        <WorkAhead asset={asset} />
        <Components asset={asset} />
        <WorkDone asset={asset} />
      </WithAside>
    </>
  );
}
