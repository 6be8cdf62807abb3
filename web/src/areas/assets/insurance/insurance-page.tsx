import { insurancePolicies, insurancePolicyImport, inWords, pages, type UncoveredAsset } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  formatDay,
  ImportButton,
  ListBar,
  NameAndCode,
  Page,
  Panel,
  RowsTable,
  SheetButton,
  Status,
  TruncationNote,
  useList,
  useMay,
  useRead,
  useToday,
} from '@fairlead/web-kit';
import { Plus, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { AssetFilter, CriticalityMark } from '../../../shared/assets/asset-parts';
import { coverViews, policyColumn } from '../cover-columns';
import { WithAssetFromAddress } from '../form-parts';
import { PolicyForm } from './policy-forms';

function gapsInWords({ gaps }: UncoveredAsset): ReactElement[] {
  return gaps.map(({ from, to, kind }) => (
    <div key={from + (kind ?? '')}>
      No {kind ? `${inWords(kind).toLowerCase()} ` : ''}cover from {formatDay(from)} to {formatDay(to)}
    </div>
  ));
}

function CoverToday({ asset: { uninsured, gaps } }: { asset: UncoveredAsset }): ReactElement {
  const today = useToday();
  if (uninsured) return <Status tone="bad">Uninsured</Status>;
  return gaps.some(({ from }) => from <= today) ? (
    <Status tone="bad">Lacks a kind</Status>
  ) : (
    <Status tone="waiting">Gap ahead</Status>
  );
}

const gapColumns: Column<UncoveredAsset>[] = [
  { header: 'Asset', cell: ({ name, code }) => <NameAndCode name={name} code={code} /> },
  { header: 'Criticality', from: 'md', cell: ({ criticality }) => <CriticalityMark criticality={criticality} /> },
  { header: 'Gap', cell: gapsInWords },
  {
    header: 'Today',
    from: 'sm',
    cell: (asset) => <CoverToday asset={asset} />,
  },
];

/** What is not covered, and what must be renewed? */
export function InsurancePage(): ReactElement {
  const list = useList(insurancePolicies.list);
  const { items: gaps = [], total = 0 } = useRead(insurancePolicies.gaps, {}).data ?? {};
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const adding = useMay()('insurance.write') && (
    <SheetButton label="New policy" icon={<Plus />} variant="solid" startsOpen={search.has('new')}>
      {() => (
        <WithAssetFromAddress>
          {(asset) => <PolicyForm asset={asset} onDone={({ id }) => void navigate(pages.insurancePolicy(id))} />}
        </WithAssetFromAddress>
      )}
    </SheetButton>
  );

  return (
    <Page
      title="Insurance"
      actions={
        <>
          <ImportButton kind={insurancePolicyImport} />
          {adding}
        </>
      }
    >
      {gaps.length > 0 && (
        <Panel flush title="Gaps in cover in the next 90 days">
          <RowsTable
            label="Gaps in cover"
            rows={gaps}
            columns={gapColumns}
            rowLink={({ id }) => pages.asset(id)}
            maxHeight="72"
          />
          <TruncationNote shown={gaps.length} total={total}>
            The rest appear as these are covered.
          </TruncationNote>
        </Panel>
      )}
      <ListBar list={list} views={coverViews} searchLabel="Search number or insurer">
        <AssetFilter list={list} name="assetId" />
      </ListBar>
      <DataTable
        list={list}
        columns={Object.values(policyColumn)}
        rowLink={({ id }) => pages.insurancePolicy(id)}
        empty={
          <Empty icon={ShieldCheck} title="No policies yet">
            A policy covers one or many assets. Its last day goes on the expiry calendar, and any gap shows here.
          </Empty>
        }
      />
    </Page>
  );
}
