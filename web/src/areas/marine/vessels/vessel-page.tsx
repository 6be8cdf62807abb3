import { Flex, Stack } from '@chakra-ui/react';
import {
  assignments,
  compliance,
  devices,
  inWords,
  pages,
  permits,
  shipCertificates,
  type Vessel,
  vessels,
  warehouses,
  workOrders,
} from '@fairlead/contracts';
import {
  Facts,
  FileButton,
  LinkButton,
  ListPreview,
  Loaded,
  Muted,
  Page,
  Panel,
  Quantity,
  RecordLink,
  SheetButton,
  Status,
  useMay,
  useRead,
  useRecordId,
  useToday,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { WorkStatus } from '../../../shared/assets/work-columns';
import { NewPermitButton, permitColumns, PERMITS_PATH } from '../../../shared/marine/permit-parts';
import { VESSELS_PATH } from '../../../shared/marine/pickers';
import { MasterForm } from '../../../shared/masters/master-form';
import { RecordHistory } from '../../../shared/records/record-history';
import { DeviceState } from '../../../shared/telemetry/device-columns';
import { ASSIGNMENTS_PATH, PlanButton, tripColumns } from '../assignments/trip-parts';
import { certificateColumns, CERTIFICATES_PATH } from '../certificates/certificate-columns';
import { ReadinessPanel } from '../readiness/readiness-panel';
import { vesselKind } from './vessel-form';

const SMALL = { size: 'xs', variant: 'outline' } as const;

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
      <Loaded query={query}>
        {(loaded) => (
          <WithAside aside={<Aside vessel={loaded} />} last={<RecordHistory id={loaded.id} />}>
            <ReadinessPanel vesselId={loaded.id} />
            <Aboard vesselId={loaded.id} />
          </WithAside>
        )}
      </Loaded>
    </Page>
  );
}

function Aboard({ vesselId }: { vesselId: string }): ReactElement {
  const may = useMay();
  const today = useToday();
  return (
    <>
      <ListPreview
        title="Certificates and licences"
        list={shipCertificates.list}
        filters={{ vesselId, current: true }}
        all={CERTIFICATES_PATH}
        columns={certificateColumns}
        rowLink={({ id }) => pages.shipCertificate(id)}
        none="None is entered."
        action={
          may('ship-certificate.write') && (
            <LinkButton {...SMALL} to={pages.newShipCertificate(vesselId)}>
              Add
            </LinkButton>
          )
        }
      />
      {may('crew.read') && (
        <ListPreview
          title="Crew, now and next"
          list={assignments.list}
          filters={{ vesselId, from: today }}
          all={ASSIGNMENTS_PATH}
          columns={[tripColumns.name, tripColumns.post, tripColumns.joins, tripColumns.leaves, tripColumns.status]}
          rowLink={({ id }) => pages.assignment(id)}
          none="Nobody is assigned."
          action={<PlanButton {...SMALL} given={{ vesselId }} />}
        />
      )}
      {may('permit.read') && (
        <ListPreview
          title="Open permits"
          list={permits.list}
          filters={{ vesselId, open: true }}
          all={PERMITS_PATH}
          columns={permitColumns.filter(({ header }) => header !== 'Vessel')}
          rowLink={({ id }) => pages.permit(id)}
          none="No permit is open."
          action={<NewPermitButton {...SMALL} given={{ vesselId }} />}
        />
      )}
    </>
  );
}

function Particulars({ vessel }: { vessel: Vessel }): ReactElement {
  const measure = (value: string | null, unit: string): ReactNode => value && <Quantity value={value} unit={unit} />;
  return (
    <Panel title="Particulars">
      <Facts
        narrow
        note={vessel.note}
        facts={{
          Asset: <RecordLink to={pages.asset(vessel.assetId)}>{vessel.code}</RecordLink>,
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

function Manning({ vessel: { id, posts, unmanned, actions } }: { vessel: Vessel }): ReactElement {
  const edit = (
    <LinkButton {...SMALL} to={pages.manning(id)} aria-label="Change the safe manning">
      Change
    </LinkButton>
  );
  return (
    <Panel title="Safe manning" action={actions.includes('edit') && edit}>
      <Stack gap="1.5">
        {posts.map(({ rankName, count, certificateTypeName }, at) => (
          <Flex key={at} justify="space-between" gap="3">
            <span>
              {rankName} {certificateTypeName && <Muted>with {certificateTypeName}</Muted>}
            </span>
            {count}
          </Flex>
        ))}
        {posts.length === 0 && <Muted>{unmanned ? 'She is unmanned.' : 'No table is entered.'}</Muted>}
      </Stack>
    </Panel>
  );
}

function Aside({ vessel }: { vessel: Vessel }): ReactElement {
  const may = useMay();
  const { assetId } = vessel;
  return (
    <>
      <Particulars vessel={vessel} />
      <Manning vessel={vessel} />
      {may('work-order.read') && (
        <ListPreview
          title="Work to do"
          list={workOrders.list}
          filters={{ withinId: assetId, unfinished: true }}
          all={pages.workOrders}
          columns={[
            { header: 'Work', cell: ({ title }) => title },
            { header: 'Status', cell: (order) => <WorkStatus order={order} /> },
          ]}
          rowLink={({ id }) => pages.workOrder(id)}
          none="No work order is open."
        />
      )}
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
