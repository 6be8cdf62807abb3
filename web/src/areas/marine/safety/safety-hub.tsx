import { Box } from '@chakra-ui/react';
import { pages } from '@fairlead/contracts';
import { Page, Panel } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { TodayRow } from '../../../shared/routing/today-rows';
import { safetyLists } from '../../../shared/safety/safety-parts';
import { NewReportButton } from './reports/report-parts';

const PLACES = [
  {
    title: 'Checklists',
    detail: 'Before departure, toolbox talks, bunkering and inspections',
    to: safetyLists.filledForms,
  },
  { title: 'Drills', detail: 'What is due, and who took part', to: safetyLists.drills },
  { title: 'Findings', detail: 'Non-conformities and conditions of class', to: safetyLists.findings },
  { title: 'Safety reports', detail: 'Near misses, hazards and accidents', to: safetyLists.reports },
  { title: 'Lessons', detail: 'What the fleet has learnt', to: pages.safetyLesson },
  { title: 'Risk assessments', detail: 'Her own, and the library', to: safetyLists.risks },
  { title: 'Audits', detail: 'Audits and inspections', to: safetyLists.audits },
  { title: 'Manual', detail: 'Read it, and acknowledge it', to: safetyLists.manual },
];

/** One entry in the crew's short menu leads to all of these. */
export function SafetyHub(): ReactElement {
  return (
    <Page title="Safety" actions={<NewReportButton />}>
      <Box maxW="3xl">
        <Panel flush>
          {PLACES.map((place) => (
            <TodayRow key={place.to} {...place} />
          ))}
        </Panel>
      </Box>
    </Page>
  );
}
