import { inWords, pages, type Vessel, vesselImport, vessels } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  formatQuantity,
  FormPage,
  ImportButton,
  ListBar,
  NameAndCode,
  Page,
  Status,
  useList,
} from '@fairlead/web-kit';
import { Ship } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useFleetToday } from '../../../shared/marine/fleet-today';
import { VESSELS_PATH } from '../../../shared/marine/pickers';
import { MasterForm } from '../../../shared/masters/master-form';
import { activeViews } from '../../../shared/masters/master-register';
import { NewVesselButton, vesselKind } from './vessel-form';

function ReadyToday({ vessel: { id, active } }: { vessel: Vessel }): ReactNode {
  const answer = useFleetToday().data?.items.find((row) => row.id === id);
  if (!active) return <Status tone="neutral">Deactivated</Status>;
  return answer && <Status tone={answer.ready ? 'good' : 'bad'}>{answer.ready ? 'Ready' : 'Not ready'}</Status>;
}

const columns: Column<Vessel>[] = [
  { header: 'Vessel', sort: 'name', cell: ({ name, code }) => <NameAndCode name={name} code={code} /> },
  { header: 'Type', from: 'sm', cell: ({ type }) => inWords(type) },
  { header: 'Flag', from: 'md', cell: ({ flag }) => flag },
  { header: 'IMO', from: 'lg', cell: ({ imo }) => imo },
  { header: 'GT', from: 'lg', align: 'end', cell: ({ grossTonnage }) => grossTonnage && formatQuantity(grossTonnage) },
  { header: 'kW', from: 'lg', align: 'end', cell: ({ powerKw }) => powerKw && formatQuantity(powerKw) },
  { header: 'Today', cell: (vessel) => <ReadyToday vessel={vessel} /> },
];

/** What is the fleet, and which of it may sail today? */
export function VesselsPage(): ReactElement {
  const list = useList(vessels.list);
  const actions = (
    <>
      <ImportButton kind={vesselImport} />
      <NewVesselButton />
    </>
  );
  return (
    <Page title="Vessels" actions={actions}>
      <ListBar list={list} views={activeViews} searchLabel="Search name, IMO or MMSI" />
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.vessel(id)}
        empty={
          <Empty icon={Ship} title="No vessels yet" action={<NewVesselButton variant="outline" />}>
            Each vessel is also an asset, so her maintenance, insurance, stores and devices come together on her page.
          </Empty>
        }
      />
    </Page>
  );
}

export function NewVesselPage(): ReactElement {
  const navigate = useNavigate();
  return (
    <FormPage title="New vessel" back={{ to: VESSELS_PATH, label: 'Vessels' }}>
      <MasterForm kind={vesselKind} onDone={({ id }) => void navigate(pages.vessel(id), { replace: true })} />
    </FormPage>
  );
}
