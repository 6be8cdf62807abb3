import { Box } from '@chakra-ui/react';
import { type AuditDue, inWords, pages, type SafetyAudit, safetyAuditImport, safetyAudits } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  Empty,
  formatDay,
  ImportButton,
  ListBar,
  NameAndCode,
  NewButton,
  Page,
  Panel,
  Status,
  Subline,
  useList,
  useReadAll,
  type View,
  WithAside,
  withFilters,
} from '@fairlead/web-kit';
import { ClipboardCheck } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { VesselFilter } from '../../../../shared/marine/pickers';
import { TodayRow } from '../../../../shared/routing/today-rows';
import { placeColumn, SafetyStatus } from '../../../../shared/safety/safety-parts';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Planned', filters: { status: 'planned' } },
  { label: 'Completed', filters: { status: 'completed' } },
];

const columns: Column<SafetyAudit>[] = [
  {
    header: 'Audit',
    cell: ({ kind, number, vesselName }) => (
      <>
        <NameAndCode name={inWords(kind)} code={number} />
        <Box hideFrom="sm">
          <Subline>{vesselName ?? 'The office'}</Subline>
        </Box>
      </>
    ),
  },
  { ...placeColumn, from: 'sm' },
  { header: 'Day', sort: 'plannedOn', from: 'md', cell: ({ plannedOn, doneOn }) => <Day date={doneOn ?? plannedOn} /> },
  { header: 'Auditor', from: 'lg', cell: ({ auditor }) => auditor },
  { header: 'Status', cell: ({ status }) => <SafetyStatus status={status} /> },
];

function DueRow({
  due: { vesselId, name, dueOn, overdue, lastDoneOn, plannedId, plannedOn },
}: {
  due: AuditDue;
}): ReactElement {
  const status = overdue ? (
    <Status tone="bad">Overdue</Status>
  ) : (
    plannedOn && (
      <Status tone={plannedOn > dueOn ? 'bad' : 'moving'}>{plannedOn > dueOn ? 'Planned late' : 'Planned'}</Status>
    )
  );
  return (
    <TodayRow
      title={name}
      detail={`By ${formatDay(dueOn)}${lastDoneOn ? '' : '. None on record'}`}
      status={status}
      to={plannedId ? pages.safetyAudit(plannedId) : withFilters(pages.safetyAudit('new'), { vesselId })}
    />
  );
}

function InternalAuditsDue(): ReactNode {
  const due = useReadAll(safetyAudits.due, {}).data?.items ?? [];
  return (
    due.length > 0 && (
      <Panel flush title="Next internal audit">
        {due.map((each) => (
          <DueRow key={each.id} due={each} />
        ))}
      </Panel>
    )
  );
}

/** Who is audited when, and is anyone near their 12 months? */
export function AuditsPage(): ReactElement {
  const list = useList(safetyAudits.list);
  const plan = (variant?: 'outline'): ReactElement => (
    <NewButton needs="safety.write" variant={variant} to={pages.safetyAudit('new')}>
      New audit
    </NewButton>
  );
  return (
    <Page
      title="Audits and inspections"
      actions={
        <>
          <ImportButton kind={safetyAuditImport} />
          {plan()}
        </>
      }
    >
      <WithAside aside={<InternalAuditsDue />}>
        <ListBar list={list} views={views} searchLabel="Search vessel or auditor">
          <VesselFilter list={list} />
        </ListBar>
        <DataTable
          list={list}
          columns={columns}
          rowLink={({ id }) => pages.safetyAudit(id)}
          empty={
            <Empty icon={ClipboardCheck} title="No audits yet" action={plan('outline')}>
              Plan an internal audit for each vessel and the office, and enter inspections by port state, class and
              charterers.
            </Empty>
          }
        />
      </WithAside>
    </Page>
  );
}
