import { Box, Grid, HStack, Span, Stack } from '@chakra-ui/react';
import { audit, type AuditSummary, inWords, pages, type Tally } from '@fairlead/contracts';
import {
  formatQuantity,
  HubFigure,
  HubFigures,
  ListPreview,
  Loaded,
  Muted,
  Page,
  Panel,
  TabButton,
  useRead,
  withFilters,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router';
import { ActivityChart } from './activity-chart';
import { entryColumns, FLAGS } from './entry-columns';

const PERIODS = [7, 30, 90];

/** Is anything out of the ordinary going on? */
export function AuditDashboardPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const days = PERIODS.find((period) => String(period) === search.get('days')) ?? 30;
  const query = useRead(audit.summary, { days });
  const trail = (filters: Record<string, string>): string =>
    withFilters(pages.auditTrail, { from: query.data?.from, ...filters });

  return (
    <Page
      title="Audit dashboard"
      actions={PERIODS.map((period) => (
        <TabButton key={period} chosen={period === days} onClick={() => setSearch({ days: String(period) })}>
          {period} days
        </TabButton>
      ))}
    >
      <HubFigures>
        {Object.entries(FLAGS).map(([flag, words]) => (
          <HubFigure
            key={flag}
            {...words}
            to={trail({ flag })}
            query={query}
            show={({ byFlag }) => formatQuantity(byFlag.find(({ key }) => key === flag)?.count ?? 0)}
          />
        ))}
      </HubFigures>
      <Loaded query={query}>{(summary) => <Activity summary={summary} trail={trail} />}</Loaded>
    </Page>
  );
}

function Activity(props: { summary: AuditSummary; trail: (filters: Record<string, string>) => string }): ReactElement {
  const { summary, trail } = props;
  const byArea = summary.byArea.map((area) => ({ ...area, label: inWords(area.label) }));
  return (
    <>
      <Panel title="Activity by day">
        <ActivityChart days={summary.byDay} linkTo={(day) => trail({ from: day, to: day })} />
      </Panel>
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }} gap="5">
        <Ranking title="By area" tallies={byArea} linkTo={(area) => trail({ area })} />
        <Ranking title="By user" tallies={summary.byUser} linkTo={(userId) => trail({ userId })} />
      </Grid>
      <ListPreview
        title="Latest permission changes"
        list={audit.list}
        filters={{ flag: 'permission-change', from: summary.from }}
        all={pages.auditTrail}
        columns={entryColumns}
        none="Nobody's access has changed in this period."
      />
    </>
  );
}

function Ranking(props: { title: string; tallies: Tally[]; linkTo: (key: string) => string }): ReactElement {
  const { title, tallies, linkTo } = props;
  const most = Math.max(...tallies.map(({ count }) => count));
  return (
    <Panel title={title}>
      <Stack gap="1">
        {tallies.length === 0 && <Muted>Nothing in this period.</Muted>}
        {tallies.map(({ key, label, count }) => (
          <HStack asChild key={key} gap="3" minH="7" _hover={{ color: 'sea.fg' }}>
            <Link to={linkTo(key)}>
              <Span w="32" truncate>
                {label}
              </Span>
              <Box flex="1" aria-hidden>
                <Box h="2.5" minW="0.5" rounded="xs" bg="sea.solid" style={{ width: `${(100 * count) / most}%` }} />
              </Box>
              <Span w="14" textAlign="end" fontVariantNumeric="tabular-nums">
                {formatQuantity(count)}
              </Span>
            </Link>
          </HStack>
        ))}
      </Stack>
    </Panel>
  );
}
