import { Flex, Stack } from '@chakra-ui/react';
import { type AssignmentRow, assignments, documents, pages, shipCertificates, type Vessel } from '@fairlead/contracts';
import {
  type Column,
  formatBytes,
  LinkButton,
  ListPreview,
  Loaded,
  Muted,
  NoRows,
  Panel,
  RecordLink,
  RowsTable,
  useMay,
  useReadAll,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { PlanButton, tripColumns } from '../assignments/trip-parts';
import { certificateColumns } from '../certificates/certificate-columns';

const SMALL = { size: 'xs', variant: 'outline' } as const;

export function CertificatesTab({ vessel: { id: vesselId } }: { vessel: Vessel }): ReactElement {
  const query = useReadAll(shipCertificates.list, { vesselId, current: true });
  const adding = useMay()('ship-certificate.write') && (
    <LinkButton {...SMALL} to={pages.newShipCertificate(vesselId)}>
      Add
    </LinkButton>
  );
  return (
    <Panel flush title="Certificates and licences" action={adding}>
      <Loaded query={query}>
        {({ items }) =>
          items.length > 0 ? (
            <RowsTable
              label="Certificates and licences"
              rows={items}
              columns={certificateColumns}
              rowLink={({ id }) => pages.shipCertificate(id)}
            />
          ) : (
            <NoRows>None is entered.</NoRows>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function KeptDocumentsTab({ vessel }: { vessel: Vessel }): ReactElement {
  return (
    <ListPreview
      title="Documents kept aboard"
      list={documents.list}
      filters={{ aboardId: vessel.assetId }}
      all={pages.documents}
      columns={[
        { header: 'Document', cell: ({ title }) => title },
        { header: 'Size', align: 'end', cell: ({ size }) => formatBytes(size) },
      ]}
      rowLink={({ id }) => pages.document(id)}
      none="None is marked. Edit a document and tick “Keep aboard”, and her devices store it."
    />
  );
}

export function CrewTab({ vessel: { id: vesselId } }: { vessel: Vessel }): ReactElement {
  const today = useToday();
  const query = useReadAll(assignments.list, { vesselId, from: today });
  const hours: Column<AssignmentRow> = {
    header: 'Rest',
    align: 'end',
    cell: ({ crewId, status }) =>
      status === 'signed-on' && <RecordLink to={pages.restHours(crewId, today.slice(0, 7))}>Hours</RecordLink>,
  };
  const { name, post, joins, leaves, status } = tripColumns;
  return (
    <Panel flush title="Crew, now and next" action={<PlanButton {...SMALL} given={{ vesselId }} />}>
      <Loaded query={query}>
        {({ items }) =>
          items.length > 0 ? (
            <RowsTable
              label="Crew, now and next"
              rows={items}
              columns={[name, { ...post, from: 'sm' }, joins, leaves, status, hours]}
              rowLink={({ id }) => pages.assignment(id)}
            />
          ) : (
            <NoRows>Nobody is assigned.</NoRows>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function ManningTab({ vessel: { id, posts, unmanned, actions } }: { vessel: Vessel }): ReactElement {
  const edit = (
    <LinkButton {...SMALL} to={pages.manning(id)} aria-label="Change the safe manning">
      Change
    </LinkButton>
  );
  return (
    <Panel title="Safe manning" action={actions.includes('edit') && edit}>
      <Stack gap="1.5" maxW="lg">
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
