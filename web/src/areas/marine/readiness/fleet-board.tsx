import { Box, Grid, Text } from '@chakra-ui/react';
import { BOARD_DAYS, type BoardRow, inWords, pages, readiness } from '@fairlead/contracts';
import {
  type Days,
  Empty,
  Loaded,
  NameAndCode,
  Pager,
  Panel,
  RecordLink,
  RemedyLink,
  useList,
} from '@fairlead/web-kit';
import { Ship } from 'lucide-react';
import type { ReactElement } from 'react';
import { MonthScale } from '../month-scale';
import { NewVesselButton } from '../vessels/vessel-form';
import { DayStrip } from './day-strip';
import { ReadinessBadge } from './readiness-badge';

const TRACKS = { base: 'minmax(0, 1fr) auto', md: '15rem minmax(0, 1fr) 11rem' };
const STRIP_CELL = { gridColumn: { base: '1 / -1', md: '2' }, gridRow: { md: '1' }, order: 1 };

function VesselRow({ row, range }: { row: BoardRow; range: Days }): ReactElement {
  const { id, name, type, firstReason, reasonCount } = row;
  return (
    <Grid
      as="li"
      templateColumns={TRACKS}
      gap="2"
      columnGap="4"
      px="4"
      py="3"
      borderTopWidth="1px"
      borderColor="border.muted"
    >
      <Box fontWeight="medium">
        <RecordLink quiet to={pages.vessel(id)}>
          <NameAndCode name={name} code={inWords(type)} />
        </RecordLink>
      </Box>
      <Box textAlign="end" gridColumn={{ md: '3' }}>
        <ReadinessBadge notReady={row.notReady} range={range} />
      </Box>
      <Box {...STRIP_CELL} pt="1">
        <DayStrip range={range} notReady={row.notReady} />
        {firstReason && (
          <Text mt="1.5" fontSize="xs" color="fg.muted">
            {firstReason.message}{' '}
            <RemedyLink underlined to={reasonCount > 1 ? pages.vessel(id) : firstReason.page}>
              {reasonCount > 1 ? `See all ${reasonCount} reasons` : firstReason.remedy}
            </RemedyLink>
          </Text>
        )}
      </Box>
    </Grid>
  );
}

export function FleetBoard(): ReactElement {
  const list = useList(readiness.board);
  return (
    <Panel flush title={`May they sail? The next ${BOARD_DAYS} days`}>
      <Loaded query={list.query}>
        {({ items, ...range }) =>
          items.length === 0 ? (
            <Empty icon={Ship} title="No vessels yet" action={<NewVesselButton variant="outline" />}>
              Add a vessel, and this board shows on which days she may sail, and what is in the way.
            </Empty>
          ) : (
            <>
              <Grid templateColumns={TRACKS} columnGap="4" px="4" pt="2" bg="bg.subtle">
                <Box {...STRIP_CELL}>
                  <MonthScale range={range} />
                </Box>
              </Grid>
              <ul aria-label="Fleet">
                {items.map((row) => (
                  <VesselRow key={row.id} row={row} range={range} />
                ))}
              </ul>
              <Pager list={list} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
