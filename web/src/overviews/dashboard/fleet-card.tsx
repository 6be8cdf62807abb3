import { Box, Flex, Text } from '@chakra-ui/react';
import { type BoardRow, pages } from '@fairlead/contracts';
import { NoRows, Panel, RecordLink, Status } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useFleetToday } from '../../shared/marine/fleet-today';
import { CardBody } from './use-auto-retry';

const SHOWN = 10;

function VesselRow({ id, name, ready, firstReason }: BoardRow): ReactElement {
  return (
    <Box asChild display="block" px="4" py="2.5" _hover={{ bg: 'bg.muted' }}>
      <Link to={pages.vessel(id)}>
        <Flex justify="space-between" gap="3">
          <Text truncate>{name}</Text>
          <Status tone={ready ? 'good' : 'bad'}>{ready ? 'Ready to sail' : 'Not ready'}</Status>
        </Flex>
        {firstReason && (
          <Text mt="1" fontSize="xs" color="fg.muted" lineClamp="2">
            {firstReason.message}
          </Text>
        )}
      </Link>
    </Box>
  );
}

/** Those that may not sail come first. */
export function FleetCard(): ReactElement {
  const query = useFleetToday();
  const fleet = (query.problem ? undefined : query.data?.items) ?? [];
  const share = `${fleet.filter(({ ready }) => ready).length} of ${fleet.length} ready`;
  return (
    <Panel
      flush
      title="Fleet today"
      action={fleet.length > 0 && <RecordLink to="/dashboard/vessels">{share}</RecordLink>}
    >
      <CardBody query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <NoRows>No vessel is in service.</NoRows>
          ) : (
            <Box as="ul" py="1">
              {items
                .toSorted((a, b) => Number(a.ready) - Number(b.ready))
                .slice(0, SHOWN)
                .map((vessel) => (
                  <li key={vessel.id}>
                    <VesselRow {...vessel} />
                  </li>
                ))}
            </Box>
          )
        }
      </CardBody>
    </Panel>
  );
}
