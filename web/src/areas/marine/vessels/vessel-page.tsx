import { Wrap } from '@chakra-ui/react';
import { compliance, devices, inWords, pages, type Vessel, vessels, warehouses } from '@fairlead/contracts';
import {
  Facts,
  FileButton,
  LinkButton,
  ListPreview,
  Loaded,
  Page,
  Panel,
  Quantity,
  SheetButton,
  Status,
  useMay,
  useRead,
  useRecordId,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useParams } from 'react-router';
import { VESSELS_PATH } from '../../../shared/marine/pickers';
import { MasterForm } from '../../../shared/masters/master-form';
import { RecordHistory } from '../../../shared/records/record-history';
import type { PanelPlace } from '../../../shared/routing/feature';
import { usePlacesWithPanels, VesselPanels } from '../../../shared/routing/vessel-panels';
import { DeviceState } from '../../../shared/telemetry/device-columns';
import { ReadinessPanel } from '../readiness/readiness-panel';
import { vesselKind } from './vessel-form';

const TABS: { path: string; label: string; place?: PanelPlace }[] = [
  { path: '', label: 'Overview' },
  { path: 'equipment', label: 'Equipment', place: 'equipment' },
  { path: 'spares', label: 'Spares', place: 'spares' },
  { path: 'papers', label: 'Papers', place: 'papers' },
  { path: 'crew', label: 'Crew', place: 'crew' },
  { path: 'work', label: 'Work', place: 'work' },
  { path: 'costs', label: 'Costs', place: 'costs' },
];

/** May she sail, and if not, what has to be done? */
export function VesselPage(): ReactElement {
  const query = useRead(vessels.get, { id: useRecordId() });
  const vessel = query.currentData;
  const may = useMay();
  const actions = vessel && (
    <>
      {may('crew.read') && (
        <FileButton
          operation={compliance.inspectionPack}
          input={{ id: vessel.id }}
          fileName={`${vessel.code} inspection pack.pdf`}
        >
          Inspection pack
        </FileButton>
      )}
      {vessel.actions.includes('edit') && (
        <SheetButton label="Edit" title={vessel.name}>
          {(close) => <MasterForm kind={vesselKind} row={vessel} onDone={close} />}
        </SheetButton>
      )}
    </>
  );
  return (
    <Page
      title={vessel?.name ?? 'Vessel'}
      back={{ to: VESSELS_PATH, label: 'Vessels' }}
      status={vessel?.active === false && <Status tone="neutral">Deactivated</Status>}
      actions={actions}
    >
      <Loaded query={query}>{(loaded) => <Tabs vessel={loaded} />}</Loaded>
    </Page>
  );
}

function Tabs({ vessel }: { vessel: Vessel }): ReactElement {
  const filled = usePlacesWithPanels();
  const tabs = TABS.filter(({ place }) => !place || filled.has(place));
  const { tab = '' } = useParams();
  const place = tabs.find(({ path }) => path === tab)?.place;
  return (
    <>
      <Wrap as="nav" aria-label="Her tabs" gap="0.5" pb="2" borderBottomWidth="1px">
        {tabs.map(({ path, label, place: own }) => (
          <LinkButton
            key={path}
            to={pages.vessel(vessel.id) + (path && `/${path}`)}
            variant={own === place ? 'subtle' : 'ghost'}
            aria-current={own === place && 'page'}
          >
            {label}
          </LinkButton>
        ))}
      </Wrap>
      {place ? (
        <VesselPanels place={place} vessel={vessel} />
      ) : (
        <WithAside aside={<Aside vessel={vessel} />} last={<RecordHistory id={vessel.id} />}>
          <ReadinessPanel vesselId={vessel.id} />
          <Particulars vessel={vessel} />
        </WithAside>
      )}
    </>
  );
}

function Particulars({ vessel }: { vessel: Vessel }): ReactElement {
  const measure = (value: string | null, unit: string): ReactNode => value && <Quantity value={value} unit={unit} />;
  return (
    <Panel title="Particulars">
      <Facts
        note={vessel.note}
        facts={{
          Code: vessel.code,
          Type: inWords(vessel.type),
          'IMO number': vessel.imo,
          MMSI: vessel.mmsi,
          'Call sign': vessel.callSign,
          Flag: vessel.flag,
          'Home port': vessel.homePort,
          Class: [vessel.classSociety, vessel.classNotation].filter(Boolean).join(', '),
          Built: vessel.yearBuilt,
          Length: measure(vessel.lengthMetres, 'm'),
          Breadth: measure(vessel.breadthMetres, 'm'),
          Draught: measure(vessel.draughtMetres, 'm'),
          'Gross tonnage': measure(vessel.grossTonnage, 'GT'),
          'Net tonnage': measure(vessel.netTonnage, 'NT'),
          Power: measure(vessel.powerKw, 'kW'),
          Division: vessel.divisionName,
        }}
      />
    </Panel>
  );
}

function Aside({ vessel }: { vessel: Vessel }): ReactElement {
  const may = useMay();
  const { assetId } = vessel;
  return (
    <>
      <VesselPanels place="overview-aside" vessel={vessel} />
      {may('stock.read') && (
        <ListPreview
          title="Stores"
          list={warehouses.list}
          filters={{ aboardId: assetId }}
          all="/dashboard/warehouses"
          columns={[{ header: 'Store', cell: ({ name }) => name }]}
          rowLink={({ id }) => `/dashboard/inventory/stock-by-warehouse?warehouseId=${id}`}
          none="No warehouse is aboard."
        />
      )}
      {may('telemetry.read') && (
        <ListPreview
          title="Devices"
          list={devices.list}
          filters={{ aboardId: assetId }}
          all={pages.devices}
          columns={[
            { header: 'Device', cell: ({ name }) => name },
            { header: 'Status', cell: (device) => <DeviceState device={device} /> },
          ]}
          rowLink={({ id }) => pages.device(id)}
          none="No device is aboard."
        />
      )}
    </>
  );
}
