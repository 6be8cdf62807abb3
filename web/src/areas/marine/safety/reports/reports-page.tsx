import { Box, Text } from '@chakra-ui/react';
import {
  inWords,
  pages,
  ReportKind,
  type SafetyLesson,
  safetyLessons,
  type SafetyReport,
  safetyReportImport,
  safetyReports,
} from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  Empty,
  ImportButton,
  LinkButton,
  ListBar,
  Moment,
  NameAndCode,
  NoWrap,
  Page,
  SelectFilter,
  useList,
  type View,
  wordOptions,
} from '@fairlead/web-kit';
import { Lightbulb, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { VesselFilter } from '../../../../shared/marine/pickers';
import { placeColumn, safetyLists } from '../../../../shared/safety/safety-parts';
import { NewReportButton, ReportState } from './report-parts';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Open', filters: { status: 'open' } },
  { label: 'Serious', filters: { serious: 'true' } },
];

const columns: Column<SafetyReport>[] = [
  { header: 'Report', sort: 'number', cell: ({ title, number }) => <NameAndCode name={title} code={number} /> },
  { header: 'Kind', from: 'sm', cell: ({ kind }) => inWords(kind) },
  placeColumn,
  { header: 'Happened', sort: 'at', from: 'lg', cell: ({ at }) => <Moment at={at} /> },
  { header: 'Status', cell: (report) => <ReportState report={report} /> },
];

/** What has gone wrong, or nearly, and has it been looked into? */
export function ReportsPage(): ReactElement {
  const list = useList(safetyReports.list);
  return (
    <Page
      title="Safety reports"
      actions={
        <>
          <LinkButton variant="ghost" to={pages.safetyLesson}>
            Lessons
          </LinkButton>
          <LinkButton variant="ghost" to={pages.report('safety-rates')}>
            Rates
          </LinkButton>
          <ImportButton kind={safetyReportImport} />
          <NewReportButton />
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search number or title">
        <SelectFilter list={list} name="kind" noun="kind" options={wordOptions(ReportKind.options)} />
        <VesselFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.safetyReport(id)}
        empty={
          <Empty icon={TriangleAlert} title="No reports yet" action={<NewReportButton variant="outline" />}>
            Anyone can report a near miss, a hazard or an accident, with their name or without.
          </Empty>
        }
      />
    </Page>
  );
}

const lessonColumns: Column<SafetyLesson>[] = [
  {
    header: 'Lesson',
    cell: ({ title, lesson }) => (
      <Box py="1.5">
        <Text fontWeight="medium">{title}</Text>
        <Text whiteSpace="pre-line" maxW="3xl">
          {lesson}
        </Text>
      </Box>
    ),
  },
  { header: 'From', from: 'md', cell: ({ kind }) => <NoWrap>{inWords(kind)}</NoWrap> },
  { header: 'Sent', sort: 'sentOn', from: 'sm', cell: ({ sentOn }) => <Day date={sentOn} /> },
];

export function LessonsPage(): ReactElement {
  const list = useList(safetyLessons.list);
  return (
    <Page title="Lessons" back={{ to: safetyLists.reports, label: 'Safety reports' }}>
      <ListBar list={list} searchLabel="Search lessons" />
      <DataTable
        list={list}
        columns={lessonColumns}
        empty={
          <Empty icon={Lightbulb} title="No lessons yet">
            The office sends them to the fleet from the reports that it has looked into.
          </Empty>
        }
      />
    </Page>
  );
}
