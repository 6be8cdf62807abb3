import { Grid, Wrap } from '@chakra-ui/react';
import { type Asset, assets, type Vessel } from '@fairlead/contracts';
import { Loaded, RemedyLink, useRead } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { RecordHistory } from '../../../shared/records/record-history';
import { costsAt } from '../../../shared/reports/cost-links';
import { AssetDevices } from '../../../shared/telemetry/asset-devices';
import { MetersPanel } from '../meters/meters-panel';
import { SparesTab } from '../models/spares-panel';
import { AssetFigures, Findings } from './asset-figures';
import { AssetActions, Components, Cover, Particulars, WorkAhead, WorkDone } from './asset-panels';
import { PendingChangeNote } from './pending-change';

type Tab = (props: { vessel: Vessel }) => ReactElement;

/** A vessel is also the top of her tree of equipment. These show that asset on the tabs of her page. */
function ofHerAsset(show: (asset: Asset) => ReactNode): Tab {
  return function HerAsset({ vessel }) {
    return <Loaded query={useRead(assets.get, { id: vessel.assetId })}>{show}</Loaded>;
  };
}

export const EquipmentTab = ofHerAsset((asset) => (
  <>
    <Wrap gap="2" justify="end">
      <AssetActions asset={asset} />
    </Wrap>
    <PendingChangeNote asset={asset} />
    <Findings id={asset.id} />
    <Components asset={asset} />
    <MetersPanel asset={asset} />
    <Particulars asset={asset} />
    <AssetDevices assetId={asset.id} />
    <RecordHistory id={asset.id} />
  </>
));

export const HerSparesTab = ofHerAsset((asset) => <SparesTab asset={asset} />);

export const CoverTab = ofHerAsset((asset) => (
  <>
    <PendingChangeNote asset={asset} />
    <Cover asset={asset} />
  </>
));

export const WorkTab = ofHerAsset((asset) => (
  <>
    <WorkAhead asset={asset} />
    <WorkDone asset={asset} />
  </>
));

export const CostsTab: Tab = ({ vessel: { assetId } }) => (
  <>
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: '1fr 1fr' }} gap="5" alignItems="start">
      <AssetFigures id={assetId} />
    </Grid>
    <RemedyLink to={costsAt({ withinId: assetId })}>All of her costs, with fuel and insurance</RemedyLink>
  </>
);
