import { Box, Grid } from '@chakra-ui/react';
import { expiries, pages } from '@fairlead/contracts';
import { formatDay, ListPreview, Page, useBatchedReads, useMay, useProfile, useToday } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { expiryColumns } from '../../shared/records/expiry-parts';
import { AccessRequests } from '../../shared/users/access-requests';
import { ActionCards } from './action-cards';
import { FleetCard } from './fleet-card';
import { RiskCard } from './risk-card';
import { SetUpChecklist } from './set-up-checklist';
import { Trends } from './trends';

/** What needs me today? */
export function DashboardPage(): ReactElement {
  const { firstName } = useProfile();
  const may = useMay();
  useBatchedReads();
  return (
    <Page title="Dashboard" summary={`${formatDay(useToday())}. Welcome, ${firstName}.`}>
      {may('user.write') && <AccessRequests />}
      {may('company.write') && <SetUpChecklist />}
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', xl: 'repeat(3, minmax(0, 1fr))' }} columnGap="4" mb="-5">
        <Box gridColumn={{ xl: 'span 2' }} columnCount={{ md: 2 }} columnGap="4">
          <ActionCards />
        </Box>
        <Box mb="4">{may('vessel.read') && <FleetCard />}</Box>
      </Grid>
      <RiskCard />
      <Trends />
      <ListPreview
        title="Expired, and running out next"
        list={expiries.list}
        filters={{}}
        all={pages.expiryCalendar}
        columns={expiryColumns}
        rowLink={({ page }) => page}
        none="Nothing runs out."
      />
    </Page>
  );
}
