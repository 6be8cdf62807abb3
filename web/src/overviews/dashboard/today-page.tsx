import { Grid, NativeSelect } from '@chakra-ui/react';
import { pages, type Permission, type Vessel, vessels } from '@fairlead/contracts';
import {
  Empty,
  formatDay,
  LinkButton,
  Loaded,
  Page,
  RecordLink,
  useMay,
  useReadAll,
  useToday,
} from '@fairlead/web-kit';
import { Gauge as GaugeIcon, type LucideIcon, PackageMinus, Ship, ShoppingCart, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { usePanelsAhead, VesselPanels } from '../../shared/routing/vessel-panels';

const QUICK: { label: string; icon: LucideIcon; needs: Permission; to: (vessel: Vessel) => string }[] = [
  {
    label: 'Report a defect',
    icon: TriangleAlert,
    needs: 'defect.report',
    to: () => '/dashboard/assets/report-defect',
  },
  {
    label: 'Read meters',
    icon: GaugeIcon,
    needs: 'meter-reading.post',
    to: ({ assetId }) => `/dashboard/assets/meters?withinId=${assetId}`,
  },
  { label: 'Issue parts', icon: PackageMinus, needs: 'stock-issue.post', to: () => pages.stockIssue('new') },
  { label: 'Ask for parts', icon: ShoppingCart, needs: 'requisition.write', to: () => pages.requisition('new') },
];

function HerDay({ vessel }: { vessel: Vessel }): ReactElement {
  const may = useMay();
  return (
    <>
      <Grid templateColumns={{ base: '1fr 1fr', md: 'repeat(auto-fit, minmax(10rem, 1fr))' }} gap="2">
        {QUICK.filter(({ needs }) => may(needs)).map(({ label, icon: Icon, to }) => (
          <LinkButton key={label} size="md" variant="outline" bg="bg.panel" justifyContent="start" to={to(vessel)}>
            <Icon /> {label}
          </LinkButton>
        ))}
      </Grid>
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }} gap="4" alignItems="start">
        <VesselPanels place="today" vessel={vessel} />
      </Grid>
    </>
  );
}

/** What does she need of us today? */
export function TodayPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const today = useToday();
  const query = useReadAll(vessels.list, { active: true, sort: 'name' });
  usePanelsAhead('today');
  const fleet = query.data?.items ?? [];
  const vessel = fleet.find(({ id }) => id === search.get('vesselId')) ?? fleet[0];

  const choice = fleet.length > 1 && (
    <NativeSelect.Root size="sm" w="52">
      <NativeSelect.Field
        aria-label="Vessel"
        bg="bg.panel"
        value={vessel?.id}
        onChange={({ target }) => setSearch({ vesselId: target.value }, { replace: true })}
      >
        {fleet.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </NativeSelect.Field>
      <NativeSelect.Indicator />
    </NativeSelect.Root>
  );
  const summary = vessel && (
    <>
      {formatDay(today)}, aboard{' '}
      <RecordLink underlined to={pages.vessel(vessel.id)}>
        {vessel.name}
      </RecordLink>
    </>
  );
  return (
    <Page title="Today" summary={summary} actions={choice}>
      <Loaded query={query}>
        {() =>
          vessel ? (
            <HerDay vessel={vessel} />
          ) : (
            <Empty icon={Ship} title="No vessel is in service">
              Today shows what a vessel's crew have to do.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
