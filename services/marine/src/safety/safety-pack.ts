import { inWords, printedDay } from '@fairlead/contracts';
import { after, type Call, countOf, type Printed, select } from '@fairlead/service-kit';
import { IsNull, MoreThan, Not } from 'typeorm';
import { section } from '../printing/section';
import type { VesselEntity } from '../vessels/vessel.entity';
import { AuditEntity } from './audits/audit.entity';
import { drillsDueAboard } from './drills/drills.queries';
import { findingsSince } from './findings/findings.queries';
import { printedFindings } from './findings/printed-findings';
import { formsDueAboard } from './forms/filled-forms.queries';
import { readersAboard } from './manual/readers.handlers';
import { RiskEntity } from './risks/risk.entity';

function dayOr(none: string, day: string | null): string {
  return day ? printedDay(day) : none;
}

function dueCell({ dueOn, overdue }: { dueOn: string; overdue: boolean }): string {
  return `${printedDay(dueOn)}${overdue ? ', overdue' : ''}`;
}

async function drillSection(call: Call, vessel: VesselEntity): Promise<Printed> {
  const due = (await drillsDueAboard(call, [vessel]))(vessel);
  const kinds = due.filter(({ kind }, at) => due.findIndex((row) => row.kind === kind) === at);
  return section(
    'Drills',
    kinds,
    [
      { header: 'Kind', cell: ({ kindName }) => kindName },
      { header: 'Last held', width: 62, cell: ({ crewId, lastHeldOn }) => (crewId ? '' : dayOr('Never', lastHeldOn)) },
      { header: 'Due', width: 100, cell: (row) => (row.crewId ? 'On joining' : dueCell(row)) },
      {
        header: 'Overdue for',
        cell: ({ kind }) =>
          due
            .filter((row) => row.kind === kind && row.overdue)
            .flatMap(({ crewName }) => crewName ?? [])
            .join(', '),
      },
    ],
    'No kind of drill is in use.',
  );
}

async function formSection(call: Call, vessel: VesselEntity): Promise<Printed> {
  return section(
    'Checklists and forms',
    (await formsDueAboard(call, [vessel]))(vessel),
    [
      { header: 'Form', cell: ({ formName, crewName }) => [formName, crewName].filter(Boolean).join(', ') },
      { header: 'Last filled in', width: 62, cell: ({ lastFilledOn }) => dayOr('Never', lastFilledOn) },
      { header: 'Due', width: 100, cell: (row) => (row.due === 'before-departure' ? inWords(row.due) : dueCell(row)) },
    ],
    'None is due by the calendar or on an occasion.',
  );
}

async function manualSection(call: Call, vessel: VesselEntity): Promise<Printed> {
  const readers = await readersAboard(call, [vessel]);
  return section(
    'The manual',
    [...new Map(readers.map((reader) => [reader.documentId, reader])).values()],
    [
      { header: 'Document', cell: ({ documentName }) => documentName },
      { header: 'Revision', width: 44, cell: ({ revision }) => String(revision) },
      {
        header: 'Not acknowledged by',
        cell: ({ documentId }) =>
          readers
            .filter((each) => each.documentId === documentId && !each.acknowledged)
            .map(({ crewName }) => crewName)
            .join(', '),
      },
    ],
    'No document in force is for anyone aboard.',
  );
}

/** The inspection pack's pages on safety. Reports are only counted, so that no injury is told of. */
export async function safetySections(call: Call, vessel: VesselEntity): Promise<Printed[]> {
  const since = after(call.today, { years: -1 });
  const audits = await select(call.db, AuditEntity, {
    vesselId: vessel.id,
    status: 'completed',
    doneOn: MoreThan(after(since, { years: -1 })),
  })
    .orderBy('record.done_on')
    .getMany();
  const reports = await call.db.query<{ kind: string; count: number; open: number }[]>(
    `SELECT kind, ${countOf()} AS count, ${countOf("status = 'open'")} AS open FROM safety_reports
     WHERE vessel_id = $1 AND happened_on > $2 AND status <> 'withdrawn' GROUP BY kind ORDER BY kind`,
    [vessel.id, since],
  );
  const risks = await select(call.db, RiskEntity, {
    vesselId: vessel.id,
    subject: IsNull(),
    status: Not('retired' as const),
  })
    .orderBy('record.number')
    .getMany();
  const figure = { width: 60, align: 'right' } as const;
  return [
    printedFindings(
      `Non-conformities: open, or closed since ${printedDay(since)}`,
      await findingsSince(call, [vessel], since),
    ),
    await drillSection(call, vessel),
    section(
      'Audits and inspections of the last two years',
      audits,
      [
        { header: 'Number', width: 90, cell: ({ number }) => number },
        { header: 'Kind', cell: ({ kind }) => inWords(kind) },
        { header: 'Auditor', cell: ({ auditor }) => auditor ?? '' },
        { header: 'Done on', width: 62, cell: ({ doneOn }) => dayOr('', doneOn) },
      ],
      'None is recorded.',
    ),
    await formSection(call, vessel),
    section(
      `Safety reports since ${printedDay(since)}`,
      reports,
      [
        { header: 'Kind', cell: ({ kind }) => inWords(kind) },
        { ...figure, header: 'Filed', cell: ({ count }) => String(count) },
        { ...figure, header: 'Still open', cell: ({ open }) => String(open) },
      ],
      'None was filed.',
    ),
    section(
      'Her own risk assessments',
      risks,
      [
        { header: 'Work', cell: ({ number, title }) => `${number} ${title}` },
        { ...figure, header: 'Risk left', cell: ({ riskAfter }) => String(riskAfter) },
        { header: 'Review by', width: 62, cell: ({ reviewDueOn }) => printedDay(reviewDueOn) },
      ],
      'She has none.',
    ),
    await manualSection(call, vessel),
  ];
}
