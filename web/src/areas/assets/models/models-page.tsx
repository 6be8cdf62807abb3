import {
  assets,
  type EquipmentModel,
  equipmentModelImport,
  type EquipmentModelRow,
  equipmentModels,
  type FittedPart,
  modelJobImport,
  modelJobs,
  modelPartImport,
  pages,
} from '@fairlead/contracts';
import {
  type Column,
  DialogButton,
  ImportButton,
  ListPreview,
  Loaded,
  Muted,
  NameAndCode,
  NewButton,
  NoRows,
  numbered,
  Page,
  Panel,
  Quantity,
  RowsTable,
  SheetButton,
  useOpenRow,
  useRead,
  useReadAll,
  WithAside,
} from '@fairlead/web-kit';
import { Cog } from 'lucide-react';
import type { ReactElement } from 'react';
import { ASSETS_PATH } from '../../../shared/assets/asset-parts';
import { MasterForm } from '../../../shared/masters/master-form';
import { ActiveStatus, MasterRegister } from '../../../shared/masters/master-register';
import { Goods } from '../../../shared/purchasing/order-lines';
import { RecordHistory } from '../../../shared/records/record-history';
import { FittedPartsForm } from './fitted-parts-form';
import { intervalInWords } from './job-interval';
import { modelKind, MODELS_PATH } from './model-kind';

const columns: Column<EquipmentModelRow>[] = [
  { header: 'Maker', from: 'md', cell: ({ maker }) => maker },
  { header: 'Type', from: 'md', cell: ({ type }) => type },
  { header: 'Parts', align: 'end', cell: ({ partCount }) => partCount },
];

const partColumns: Column<FittedPart>[] = [
  { header: 'Part', cell: (part) => <Goods {...part} /> },
  { header: 'Position', cell: ({ position }) => position },
  { header: "Maker's number", from: 'md', cell: ({ makerNumber }) => makerNumber ?? <Muted>The item's own</Muted> },
  { header: 'Fitted', align: 'end', cell: ({ quantity, unitCode }) => <Quantity value={quantity} unit={unitCode} /> },
];

function Jobs({ model: { id, actions } }: { model: EquipmentModel }): ReactElement {
  const adding = actions.includes('edit') && (
    <NewButton needs="pm-schedule.write" size="xs" variant="outline" to={`${pages.modelJob('new')}?modelId=${id}`}>
      New job
    </NewButton>
  );
  return (
    <Panel flush title="Standard jobs" action={adding}>
      <Loaded query={useReadAll(modelJobs.list, { modelId: id })}>
        {({ items }) =>
          items.length > 0 ? (
            <RowsTable
              label="Standard jobs"
              rows={items}
              columns={[
                { header: 'Job', cell: ({ title }) => title },
                { header: 'Every', cell: intervalInWords },
              ]}
              rowLink={(job) => pages.modelJob(job.id)}
            />
          ) : (
            <NoRows>It has none. A job that is added here is offered to every asset of this model.</NoRows>
          )
        }
      </Loaded>
    </Panel>
  );
}

function ModelBody({ model }: { model: EquipmentModel }): ReactElement {
  const { id, name, parts, actions } = model;
  const changing = (
    <DialogButton wide label="Change parts" title={`Parts of ${name}`} offered={actions.includes('edit')}>
      {(close) => <FittedPartsForm operation={equipmentModels.update} record={model} parts={parts} onDone={close} />}
    </DialogButton>
  );
  return (
    <WithAside aside={<RecordHistory id={id} />}>
      <Panel flush title="Parts" action={changing}>
        {parts.length > 0 ? (
          <RowsTable label="Parts" rows={numbered(parts)} columns={partColumns} />
        ) : (
          <NoRows>No part is listed yet.</NoRows>
        )}
      </Panel>
      <Jobs model={model} />
      <ListPreview
        title="Assets of this model"
        list={assets.list}
        filters={{ modelId: id, active: true }}
        all={ASSETS_PATH}
        columns={[
          { header: 'Asset', cell: (asset) => <NameAndCode {...asset} /> },
          { header: 'Part of', cell: ({ ancestors }) => ancestors[0]?.name },
        ]}
        rowLink={(asset) => pages.assetSpares(asset.id)}
        none="No asset names it yet. Choose it as the equipment model of an asset."
      />
    </WithAside>
  );
}

/** What is it made of, what does it need, and who has one? */
function ModelProfile({ id }: { id: string }): ReactElement {
  const query = useRead(equipmentModels.get, { id });
  const model = query.currentData;
  const editing = model?.actions.includes('edit') && (
    <SheetButton label="Edit" title={model.name}>
      {(close) => <MasterForm kind={modelKind} row={model} onDone={close} />}
    </SheetButton>
  );
  return (
    <Page
      title={model?.name ?? 'Equipment model'}
      summary={[model?.code, model?.maker, model?.type].filter(Boolean).join(' · ')}
      status={model && <ActiveStatus active={model.active} />}
      back={{ to: MODELS_PATH, label: 'Equipment models' }}
      actions={editing}
    >
      <Loaded query={query}>{(loaded) => <ModelBody model={loaded} />}</Loaded>
    </Page>
  );
}

export function ModelsPage(): ReactElement {
  const { id } = useOpenRow();
  if (id) return <ModelProfile key={id} id={id} />;
  return (
    <MasterRegister
      kind={modelKind}
      title="Equipment models"
      icon={Cog}
      introduction="A model holds the parts, the manuals and the jobs that all assets of one maker and type share."
      columns={columns}
      searchLabel="Search name, maker or type"
      importKind={equipmentModelImport}
      moreActions={
        <>
          <ImportButton kind={modelPartImport} label="Parts" />
          <ImportButton kind={modelJobImport} label="Jobs" />
        </>
      }
    />
  );
}
