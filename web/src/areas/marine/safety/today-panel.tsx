import {
  type DrillDue,
  drills,
  filledForms,
  type FormDue,
  inWords,
  manual,
  nonConformities,
  pages,
  safetyAudits,
  type Vessel,
} from '@fairlead/contracts';
import { addDays, formatDay, Panel, Status, useMay, useRead, useToday, withFilters } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { TodayRow } from '../../../shared/routing/today-rows';
import { safetyLists } from '../../../shared/safety/safety-parts';
import { FindingBadges } from './findings/finding-parts';

const DAYS_AHEAD = 7;
const FINDINGS_SHOWN = 3;

function DueStatus({ overdue }: { overdue: boolean }): ReactNode {
  return overdue && <Status tone="bad">Overdue</Status>;
}

function FormRow({ due, vesselId }: { due: FormDue; vesselId: string }): ReactElement {
  const { formId, formName, crewId, crewName, dueOn, lastFilledOn, lastFailures, draftId } = due;
  const isOfToday = lastFilledOn === useToday();
  const hasFailed = isOfToday && lastFailures > 0;
  const beforeSailing = isOfToday
    ? `${hasFailed ? 'Failed' : 'Done'} today. Fill it in again before she next sails.`
    : 'Before she sails';
  const status = hasFailed ? <Status tone="bad">{lastFailures} failed</Status> : <DueStatus {...due} />;
  return (
    <TodayRow
      title={[formName, crewName].filter(Boolean).join(', ')}
      detail={due.due === 'before-departure' ? beforeSailing : `Due by ${formatDay(dueOn)}`}
      status={draftId ? <Status tone="waiting">Begun</Status> : status}
      to={draftId ? pages.filledForm(draftId) : withFilters(pages.filledForm('new'), { formId, vesselId, crewId })}
    />
  );
}

/** One row for each kind, by whoever is due soonest. */
function DrillRow({ rows, vesselId }: { rows: DrillDue[]; vesselId: string }): ReactNode {
  const [first] = rows.toSorted((a, b) => a.dueOn.localeCompare(b.dueOn));
  if (!first) return null;
  const own = rows.find(({ crewId }) => !crewId);
  const whom = own ? '' : `, for ${rows.map(({ crewName }) => crewName).join(', ')}`;
  const detail =
    own?.afterSailing && !own.overdue ? 'Within 24 hours of sailing' : `Due by ${formatDay(first.dueOn)}${whom}`;
  return (
    <TodayRow
      title={first.kindName}
      detail={detail}
      status={<DueStatus {...first} />}
      to={withFilters(pages.drill('new'), { vesselId, kind: first.kind })}
    />
  );
}

/** What does safety ask of us this week? */
export function SafetyTodayPanel({ vessel: { id } }: { vessel: Vessel }): ReactElement {
  const may = useMay();
  const lastDay = addDays(useToday(), DAYS_AHEAD);
  const soon = <Row extends { dueOn: string }>(rows: Row[] = []): Row[] => rows.filter(({ dueOn }) => dueOn <= lastDay);
  const forms = soon(useRead(filledForms.due, may('safety.write') ? { id } : undefined).currentData?.items);
  const drillRows = soon(
    useRead(drills.due, may('safety.write') && may('crew.read') ? { id } : undefined).currentData?.items,
  );
  const findings = useRead(nonConformities.list, {
    vesselId: id,
    unclosed: true,
    sort: 'dueOn',
    limit: FINDINGS_SHOWN,
  }).currentData;
  const audits =
    useRead(safetyAudits.list, { vesselId: id, status: 'planned' }).currentData?.items.filter(
      ({ plannedOn }) => plannedOn <= lastDay,
    ) ?? [];
  const unread = useRead(manual.readers, { vesselId: id, acknowledged: false, limit: 1 }).currentData?.total ?? 0;

  return (
    <Panel flush title="Safety">
      {may('safety-report.file') && (
        <TodayRow
          title="File a safety report"
          detail="A near miss, a hazard or an accident"
          to={withFilters(pages.safetyReport('new'), { vesselId: id })}
        />
      )}
      {forms.map((due) => (
        <FormRow key={due.id} due={due} vesselId={id} />
      ))}
      {[...new Set(drillRows.map(({ kind }) => kind))].map((kind) => (
        <DrillRow key={kind} rows={drillRows.filter((row) => row.kind === kind)} vesselId={id} />
      ))}
      {audits.map((audit) => (
        <TodayRow
          key={audit.id}
          id={audit.id}
          title={inWords(audit.kind)}
          detail={`Planned for ${formatDay(audit.plannedOn)}`}
          to={pages.safetyAudit(audit.id)}
        />
      ))}
      {findings?.items.map((finding) => (
        <TodayRow
          key={finding.id}
          id={finding.id}
          title={finding.title}
          detail={finding.number}
          status={<FindingBadges finding={finding} />}
          to={pages.nonConformity(finding.id)}
        />
      ))}
      {findings && findings.total > FINDINGS_SHOWN && (
        <TodayRow
          title={`${findings.total} findings are open in all`}
          to={withFilters(safetyLists.findings, { vesselId: id, unclosed: true })}
        />
      )}
      {unread > 0 && (
        <TodayRow
          title="Read the manual"
          detail={`${unread} still to acknowledge`}
          to={withFilters(pages.manualReaders, { vesselId: id, acknowledged: false })}
        />
      )}
    </Panel>
  );
}
