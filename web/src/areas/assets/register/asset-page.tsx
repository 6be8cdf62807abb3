import {
  type Asset,
  assetPrintouts,
  assets,
  fitnessCertificates,
  insurancePolicies,
  inWords,
  pages,
  pmSchedules,
  workOrders,
} from '@fairlead/contracts';
import {
  Day,
  Facts,
  FileButton,
  LinkButton,
  linkTo,
  ListPreview,
  Loaded,
  Money,
  NoRows,
  Page,
  Panel,
  RecordLink,
  SheetButton,
  useMay,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import { Fragment, type ReactElement } from 'react';
import { ASSETS_PATH, AssetStatus, CriticalityMark, DEFECT_PATH } from '../../../shared/assets/asset-parts';
import { assetChoice } from '../../../shared/assets/pickers';
import { scheduleColumn } from '../../../shared/assets/schedule-columns';
import { workColumn } from '../../../shared/assets/work-columns';
import { RecordHistory } from '../../../shared/records/record-history';
import { AssetDevices } from '../../../shared/telemetry/asset-devices';
import { certificateColumn, policyColumn } from '../cover-columns';
import { MetersPanel } from '../meters/meters-panel';
import { CopySisterButton } from '../models/copy-sister-button';
import { AssetFigures, Findings } from './asset-figures';
import { AssetForm } from './asset-form';
import { AssetTabs } from './asset-tabs';
import { AssetBranch } from './asset-tree';
import { DropCoverButton, PendingChangeNote } from './pending-change';
import { RetireButton } from './retire-button';

/** What does this asset need, and what has it cost? */
export function AssetPage(): ReactElement {
  const query = useRead(assets.get, { id: useRecordId() });
  const asset = query.currentData;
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

function AssetActions({ asset }: { asset: Asset }): ReactElement {
  const { id, code, name, actions } = asset;
  return (
    <>
      <FileButton operation={assetPrintouts.labels} input={{ id }} fileName={`Labels ${code}.pdf`}>
        QR labels
      </FileButton>
      <CopySisterButton asset={asset} />
      <RetireButton asset={asset} />
      {actions.includes('reinstate') && (
        <VerbButton operation={assets.reinstate} record={asset} label="Reinstate" done={`${name} is on standby`} />
      )}
      {actions.includes('edit') && (
        <SheetButton label="Edit or move" title={name}>
          {(close) => <AssetForm asset={asset} onDone={close} />}
        </SheetButton>
      )}
      {actions.includes('report-defect') && <LinkButton to={`${DEFECT_PATH}?assetId=${id}`}>Report defect</LinkButton>}
    </>
  );
}

function Particulars({ asset }: { asset: Asset }): ReactElement {
  const { siteId, categoryId, purchasedOn, purchaseCost, bookValue, warrantyUntil, retiredOn } = asset;
  return (
    <Panel>
      <Facts
        note={asset.note}
        facts={{
          Kind: inWords(asset.kind),
          Criticality: <CriticalityMark criticality={asset.criticality} />,
          Category: categoryId && <RecordLink to={pages.assetCategory(categoryId)}>{asset.categoryName}</RecordLink>,
          Make: asset.make,
          Model: asset.model,
          'Equipment model': linkTo(pages.equipmentModel, asset.modelId, asset.modelName),
          Serial: asset.serial,
          Site: siteId && <RecordLink to={pages.site(siteId)}>{asset.siteName}</RecordLink>,
          Division: asset.divisionName,
          Custodian: asset.custodian?.name,
          Purchased: purchasedOn && <Day date={purchasedOn} />,
          'Purchase cost': purchaseCost && <Money amount={purchaseCost} />,
          'Book value': bookValue && <Money amount={bookValue} />,
          'Warranty until': warrantyUntil && <Day date={warrantyUntil} />,
          Retired: retiredOn && <Day date={retiredOn} />,
        }}
      />
    </Panel>
  );
}

function Cover({ asset }: { asset: Asset }): ReactElement {
  const { id } = asset;
  return (
    <>
      {useMay()('insurance.read') && (
        <ListPreview
          title="Insurance"
          list={insurancePolicies.list}
          filters={{ assetId: id, view: 'current' }}
          all={pages.insurance}
          action={<DropCoverButton asset={asset} />}
          columns={[policyColumn.kind, policyColumn.status]}
          rowLink={(policy) => pages.insurancePolicy(policy.id)}
          none="No policy covers it."
        />
      )}
      <ListPreview
        title="Certificates"
        list={fitnessCertificates.list}
        filters={{ withinId: id, view: 'current' }}
        all={pages.fitnessCertificates}
        columns={[certificateColumn.type, certificateColumn.status]}
        rowLink={(certificate) => pages.fitnessCertificate(certificate.id)}
        none="It holds none."
      />
    </>
  );
}

function AssetBody({ asset }: { asset: Asset }): ReactElement {
  const { id, active, componentCount } = asset;
  const may = useMay();
  const adding = (path: string, label: string): ReactElement => (
    <LinkButton size="xs" variant="outline" to={`${path}/new?assetId=${id}`}>
      {label}
    </LinkButton>
  );
  const addComponent = asset.actions.includes('edit') && (
    <SheetButton size="xs" label="Add component">
      {(close) => <AssetForm parent={assetChoice(asset)} onDone={close} />}
    </SheetButton>
  );
  const hasParts = componentCount > 0;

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
        <ListPreview
          title="Open work"
          list={workOrders.list}
          filters={{ withinId: id, unfinished: true }}
          all={pages.workOrders}
          action={active && may('work-order.write') && adding(pages.workOrders, 'New work order')}
          columns={[workColumn.work, ...(hasParts ? [workColumn.asset] : []), workColumn.due, workColumn.status]}
          rowLink={(order) => pages.workOrder(order.id)}
          none="No work is open."
        />
        <ListPreview
          title="Due next"
          list={pmSchedules.list}
          filters={{ withinId: id, active: true }}
          all={pages.pmSchedules}
          action={active && may('pm-schedule.write') && adding(pages.pmSchedules, 'New schedule')}
          columns={[
            scheduleColumn.title,
            ...(hasParts ? [scheduleColumn.asset] : []),
            scheduleColumn.used,
            scheduleColumn.forecast,
          ]}
          rowLink={(schedule) => pages.pmSchedule(schedule.id)}
          none="It has no schedule."
        />
        <Panel flush title="Components" action={addComponent}>
          <AssetBranch parentId={id} none={<NoRows>Nothing is fitted to it.</NoRows>} />
        </Panel>
        <ListPreview
          title="Work done"
          list={workOrders.list}
          filters={{ withinId: id, status: 'completed', sort: '-updatedAt' }}
          all={pages.workOrders}
          columns={[workColumn.work, workColumn.completed, workColumn.cost]}
          rowLink={(order) => pages.workOrder(order.id)}
          none="No work has been completed on it yet."
        />
      </WithAside>
    </>
  );
}
