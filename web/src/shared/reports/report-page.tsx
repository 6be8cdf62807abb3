import { Flex, Text } from '@chakra-ui/react';
import { pages } from '@fairlead/contracts';
import { ExportMenu, Page } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import type { ReportList } from './breakdown';
import { PeriodFilter } from './period-filter';
import { RecordFilters, type RecordPicker } from './record-filters';
import { SaveReportButton } from './save-report-button';

interface ReportPageProps {
  report: ReportList;
  pickers?: RecordPicker[];
  /** Leads to the reports that belong with it. */
  tabs?: ReactNode;
  /** What it covers when no period is chosen, where that is not all time. */
  usualPeriod?: string;
  /** Further filters. */
  filters?: ReactNode;
  /** What is counted, and how. */
  method: string;
  children: ReactNode;
}

export function ReportPage({
  report,
  pickers = [],
  tabs,
  usualPeriod,
  filters,
  method,
  children,
}: ReportPageProps): ReactElement {
  const { title, question } = report.operation.report;
  return (
    <Page
      title={title}
      summary={question}
      back={{ to: pages.reports, label: 'Reports' }}
      actions={
        <>
          <SaveReportButton report={report} />
          <ExportMenu list={report} />
        </>
      }
    >
      {tabs}
      <Flex gap="2" wrap="wrap" align="center" mb="-2" role="group" aria-label="Filters">
        {'period' in report.operation.input.shape && <PeriodFilter report={report} usual={usualPeriod} />}
        {filters}
        <RecordFilters report={report} offered={pickers} />
      </Flex>
      {children}
      <Text color="fg.muted" fontSize="xs" maxW="3xl" mt="-2">
        {method}
      </Text>
    </Page>
  );
}
