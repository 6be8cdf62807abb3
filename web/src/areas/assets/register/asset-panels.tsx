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
  Money,
  NoRows,
  Panel,
  RecordLink,
  SheetButton,
  useMay,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { CriticalityMark, DEFECT_PATH } from '../../../shared/assets/asset-parts';
import { assetChoice } from '../../../shared/assets/pickers';
import { scheduleColumn } from '../../../shared/assets/schedule-columns';
import { workColumn } from '../../../shared/assets/work-columns';
import { certificateColumn, policyColumn } from '../cover-columns';
import { CopySisterButton } from '../models/copy-sister-button';
import { AssetForm } from './asset-form';
import { AssetBranch } from './asset-tree';
import { DropCoverButton } from './pending-change';
import { RetireButton } from './retire-button';

export function AssetActions({ asset }: { asset: Asset }): ReactElement {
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

export function Particulars({ asset }: { asset: Asset }): ReactElement {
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

export function Cover({ asset }: { asset: Asset }): ReactElement {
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

export function WorkAhead({ asset: { id, active, componentCount } }: { asset: Asset }): ReactElement {
  const may = useMay();
  const hasParts = componentCount > 0;
  const adding = (path: string, label: string): ReactElement => (
    <LinkButton size="xs" variant="outline" to={`${path}/new?assetId=${id}`}>
      {label}
    </LinkButton>
  );
  return (
    <>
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
    </>
  );
}

export function WorkDone({ asset: { id } }: { asset: Asset }): ReactElement {
  return (
    <ListPreview
      title="Work done"
      list={workOrders.list}
      filters={{ withinId: id, status: 'completed', sort: '-workedAt' }}
      all={pages.workOrders}
      columns={[workColumn.work, workColumn.completed, workColumn.cost]}
      rowLink={(order) => pages.workOrder(order.id)}
      none="No work has been completed on it yet."
    />
  );
}

export function Components({ asset }: { asset: Asset }): ReactElement {
  const addComponent = asset.actions.includes('edit') && (
    <SheetButton size="xs" label="Add component">
      {(close) => <AssetForm parent={assetChoice(asset)} onDone={close} />}
    </SheetButton>
  );
  return (
    <Panel flush title="Components" action={addComponent}>
      <AssetBranch parentId={asset.id} none={<NoRows>Nothing is fitted to it.</NoRows>} />
    </Panel>
  );
}
