import { Box, Flex, Grid, IconButton, Input, Text } from '@chakra-ui/react';
import { type Fix, latestReadings, pages, type Position } from '@fairlead/contracts';
import {
  Empty,
  Failed,
  LoadingRows,
  optionsOf,
  Panel,
  RecordLink,
  Select,
  TruncationNote,
  useRead,
} from '@fairlead/web-kit';
import { LocateFixed, MapPin } from 'lucide-react';
import { type ReactElement, type ReactNode, useDeferredValue, useState } from 'react';
import { useSearchParams } from 'react-router';
import { Ago, REFRESH } from '../../../shared/telemetry/telemetry-parts';
import { FleetMap } from './fleet-map';

const TRACKS = optionsOf({
  6: 'Track of 6 hours',
  24: 'Track of 24 hours',
  168: 'Track of 7 days',
  720: 'Track of 30 days',
  8760: 'Track of a year',
});

/** In degrees and minutes, as on a chart. */
function formatFix({ latitude, longitude }: Fix): string {
  const angle = (degrees: number, side: string): string => {
    const tenths = Math.round(Math.abs(degrees) * 600);
    const minutes = ((tenths % 600) / 10).toLocaleString(undefined, {
      minimumIntegerDigits: 2,
      minimumFractionDigits: 1,
    });
    return `${Math.floor(tenths / 600)}°${minutes}′${side}`;
  };
  return `${angle(latitude, latitude < 0 ? 'S' : 'N')} ${angle(longitude, longitude < 0 ? 'W' : 'E')}`;
}

/** The whole fleet, or with a device its own track. */
export function FleetPanel({ deviceId }: { deviceId?: string }): ReactElement {
  const [search, setSearch] = useSearchParams();
  const hours = search.get('track') ?? '24';
  const [q, setQ] = useState('');
  const query = useRead(latestReadings.positions, { deviceId, hours, q: useDeferredValue(q.trim()) }, REFRESH);
  const { items: shown = [], more = 0 } = query.data ?? {};

  function body(): ReactNode {
    if (!query.data) return query.problem ? <Failed problem={query.problem} retry={query.retry} /> : <LoadingRows />;
    const { items } = query.data;
    if (items.length === 0 && q) return <Empty icon={MapPin} title="No device matches" />;
    if (items.length === 0) {
      return (
        <Empty icon={MapPin} title="No positions yet">
          A device shows here once it sends a latitude and a longitude, by itself or in NMEA or Signal K.
        </Empty>
      );
    }
    return deviceId ? <FleetMap positions={items} framed={items} /> : <MapWithList positions={items} />;
  }

  return (
    <Panel
      flush
      title={deviceId ? 'Track' : 'Fleet'}
      action={
        <Select
          size="xs"
          w="36"
          label="Length of tracks"
          value={hours}
          options={TRACKS}
          onChange={(track) => setSearch({ track }, { replace: true, preventScrollReset: true })}
        />
      }
    >
      {(more > 0 || q) && (
        <Box px="4" py="2">
          <Input
            size="sm"
            maxW="80"
            maxLength={200}
            aria-label="Find a device"
            placeholder="Find a device"
            value={q}
            onChange={({ target }) => setQ(target.value)}
          />
        </Box>
      )}
      {body()}
      <TruncationNote shown={shown.length} total={shown.length + more}>
        Find the others by name or code.
      </TruncationNote>
    </Panel>
  );
}

function MapWithList({ positions }: { positions: Position[] }): ReactElement {
  const [chosenId, setChosenId] = useState<string>();
  const chosen = positions.find(({ deviceId }) => deviceId === chosenId);
  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 19rem' }}>
      <FleetMap key={chosenId} positions={positions} framed={chosen ? [chosen] : positions} />
      <Box as="ul" maxH="420px" overflowY="auto" borderStartWidth={{ md: '1px' }}>
        {positions.map((position) => {
          const name = position.assetName ?? position.deviceName;
          const isChosen = position === chosen;
          return (
            <Flex
              as="li"
              key={position.deviceId}
              ps="4"
              pe="2"
              py="2"
              gap="2"
              align="center"
              borderBottomWidth="1px"
              borderColor="border.muted"
            >
              <Box flex="1" minW="0" fontWeight="medium">
                <RecordLink to={pages.device(position.deviceId)} quiet>
                  {name}
                </RecordLink>
                <Text color="fg.muted" fontSize="xs" fontWeight="normal" fontVariantNumeric="tabular-nums">
                  {formatFix(position)} · <Ago at={position.at} />
                </Text>
              </Box>
              <IconButton
                aria-label={`Find ${name} on the map`}
                aria-pressed={isChosen}
                size="xs"
                variant={isChosen ? 'subtle' : 'ghost'}
                onClick={() => setChosenId(isChosen ? undefined : position.deviceId)}
              >
                <LocateFixed />
              </IconButton>
            </Flex>
          );
        })}
      </Box>
    </Grid>
  );
}
