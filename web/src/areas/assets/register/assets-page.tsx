import {
  type Asset,
  assetImport,
  assets,
  fitnessCertificates,
  insurancePolicies,
  pages,
  workOrders,
} from '@fairlead/contracts';
import {
  type Column,
  CountFigure,
  DataTable,
  Empty,
  formatCount,
  HubFigure,
  HubFigures,
  ImportButton,
  ListBar,
  Money,
  NameAndCode,
  Page,
  Panel,
  SheetButton,
  useList,
  useMay,
  useRead,
  type View,
} from '@fairlead/web-kit';
import { Plus, Ship } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { AssetStatus, CriticalityMark } from '../../../shared/assets/asset-parts';
import { MasterFilter } from '../../../shared/masters/master-filter';
import { categoryKind } from '../categories/category-kind';
import { AssetForm } from './asset-form';
import { AssetBranch } from './asset-tree';

const views: View[] = [
  { label: 'Tree', filters: {} },
  { label: 'In use', filters: { active: 'true' } },
  { label: 'Critical', filters: { active: 'true', criticality: 'critical' } },
  { label: 'Out of service', filters: { status: 'out-of-service' } },
  { label: 'Retired', filters: { status: 'retired' } },
];

const columns: Column<Asset>[] = [
  { header: 'Asset', sort: 'name', cell: ({ name, code }) => <NameAndCode name={name} code={code} /> },
  {
    header: 'Where',
    from: 'md',
    cell: ({ ancestors, siteName }) => ancestors.map(({ name }) => name).join(' › ') || siteName,
  },
  { header: 'Make and model', from: 'lg', cell: ({ make, model }) => [make, model].filter(Boolean).join(' ') },
  { header: 'Criticality', from: 'md', cell: ({ criticality }) => <CriticalityMark criticality={criticality} /> },
  { header: 'Status', cell: ({ status }) => <AssetStatus status={status} /> },
];

const valueColumn: Column<Asset> = {
  header: 'Book value',
  from: 'lg',
  align: 'end',
  cell: ({ bookValue }) => bookValue && <Money amount={bookValue} />,
};

function AttentionFigures(): ReactElement {
  const seesInsurance = useMay()('insurance.read');
  const gaps = useRead(insurancePolicies.gaps, seesInsurance ? {} : undefined);
  const missing = useRead(fitnessCertificates.missing, {});
  const count = ({ total }: { total: number }): string => formatCount(total);
  return (
    <HubFigures>
      <CountFigure
        label="Overdue work"
        hint="Past its date or its hours"
        to={pages.workOrders}
        list={workOrders.list}
        filters={{ overdue: true }}
      />
      <CountFigure
        label="Short of parts"
        hint="Work that the store can't supply"
        to={pages.workOrders}
        list={workOrders.list}
        filters={{ short: true }}
      />
      <CountFigure
        label="Expired certificates"
        hint="Not yet renewed"
        to={pages.fitnessCertificates}
        list={fitnessCertificates.list}
        filters={{ view: 'expired' }}
      />
      <HubFigure
        label="Missing certificates"
        hint="Required by a category"
        to={pages.fitnessCertificates}
        query={missing}
        show={count}
      />
      {seesInsurance && (
        <HubFigure
          label="Gaps in cover"
          hint="Assets, in the next 90 days"
          to={pages.insurance}
          query={gaps}
          show={count}
        />
      )}
    </HubFigures>
  );
}

/** What do we have, and what of it needs attention? */
export function AssetsPage(): ReactElement {
  const list = useList(assets.list);
  const navigate = useNavigate();
  const shown = useMay()('asset-value.read') ? [...columns, valueColumn] : columns;
  const actions = useMay()('asset.write') && (
    <>
      <ImportButton kind={assetImport} />
      <SheetButton label="New asset" icon={<Plus />} variant="solid">
        {() => <AssetForm onDone={({ id }) => void navigate(pages.asset(id))} />}
      </SheetButton>
    </>
  );
  const empty = (
    <Empty icon={Ship} title="No assets yet">
      Start with a vessel or a piece of plant, and add its systems and their components under it. Or import the whole
      tree from a sheet.
    </Empty>
  );

  return (
    <Page title="Assets" actions={actions}>
      <AttentionFigures />
      <ListBar list={list} views={views} searchLabel="Search code, name or serial">
        <MasterFilter list={list} kind={categoryKind} />
      </ListBar>
      {Object.keys(list.filters).length === 0 ? (
        <Panel flush>
          <AssetBranch none={empty} />
        </Panel>
      ) : (
        <DataTable list={list} columns={shown} rowLink={({ id }) => pages.asset(id)} empty={empty} />
      )}
    </Page>
  );
}
