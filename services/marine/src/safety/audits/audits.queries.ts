import {
  type AuditDue,
  type Input,
  inWords,
  isLimited,
  type Page,
  printedDay,
  type SafetyAudit,
  safetyAudits,
  type StoredFile,
} from '@fairlead/contracts';
import {
  type Call,
  codeAndNameAt,
  type Context,
  dateAt,
  filter,
  Handles,
  paginate,
  paginateInMemory,
  printedFacts,
  printForDownload,
  type Printout,
  search,
  select,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { signatures } from '../../printing/signatures';
import { type VesselEntity, vesselsInReach } from '../../vessels/vessel.entity';
import { FindingEntity } from '../findings/finding.entity';
import { printedFindings } from '../findings/printed-findings';
import { printedAnswers } from '../forms/form-printout';
import { FilledFormEntity } from '../forms/form.entity';
import { IS_FOR_WORK } from '../work-place';
import { AuditEntity, nextAuditAfter, showAudit } from './audit.entity';

/** With none on record, the 12 months run from the day that she was entered, and the office's from its first vessel. */
export async function auditsDue(
  { db, today, caller }: Context,
  vessels: readonly VesselEntity[],
  { withOffice }: { withOffice: boolean },
): Promise<AuditDue[]> {
  const audits = await select(
    db,
    AuditEntity,
    "record.kind = 'internal-audit' AND (record.status = 'planned' OR record.next_due_on IS NOT NULL)",
  )
    .orderBy('record.planned_on')
    .getMany();
  const row = (vesselId: string | null, name: string, enteredAt: string): AuditDue => {
    const own = audits.filter((audit) => audit.vesselId === vesselId);
    const [last, planned] = [own.find(({ nextDueOn }) => nextDueOn), own.find(({ status }) => status === 'planned')];
    const dueOn = last?.nextDueOn ?? nextAuditAfter(dateAt(enteredAt, caller.company.timeZone));
    return {
      id: vesselId ?? 'office',
      vesselId,
      name,
      lastDoneOn: last?.doneOn ?? null,
      dueOn,
      overdue: dueOn < today,
      plannedId: planned?.id ?? null,
      plannedOn: planned?.plannedOn ?? null,
    };
  };
  const [firstEntry] = vessels.map(({ createdAt }) => createdAt).sort();
  const office = withOffice && firstEntry && !isLimited(caller) ? [row(null, 'The office', firstEntry)] : [];
  return [...office, ...vessels.map(({ id, name, createdAt }) => row(id, name, createdAt))].sort((a, b) =>
    a.dueOn.localeCompare(b.dueOn),
  );
}

async function auditPrintout(call: Call, audit: AuditEntity): Promise<Printout> {
  const { id, number, kind, status, placeName, plannedOn, doneOn, auditor, completedBy, summary } = audit;
  const filled = await select(call.db, FilledFormEntity, `${IS_FOR_WORK} AND record.status <> 'withdrawn'`, {
    ids: [id],
  })
    .orderBy('record.at')
    .getMany();
  const findings = await select(
    call.db,
    FindingEntity,
    "record.origin ->> 'id' = :id AND record.status <> 'cancelled'",
    { id },
  )
    .orderBy('record.number')
    .getMany();
  return {
    title: inWords(kind),
    number,
    watermark: status === 'completed' ? undefined : inWords(status),
    content: [
      { text: placeName, fontSize: 13, bold: true, marginBottom: 10 },
      printedFacts({
        'Planned for': printedDay(plannedOn),
        'Done on': doneOn && printedDay(doneOn),
        Auditor: auditor,
        'Completed by': completedBy?.name,
      }),
      printedFacts({ Summary: summary }),
      printedFindings('Findings', findings),
      ...(await Promise.all(filled.map((each) => printedAnswers(call, each)))).flat(),
      signatures('Auditor', audit.vesselId ? 'Master' : 'Manager'),
    ],
  };
}

@Controller()
export class AuditQueries {
  @Handles(safetyAudits.list)
  list(input: Input<typeof safetyAudits.list>, call: Call): Promise<Page<SafetyAudit>> {
    const query = select(call.db, AuditEntity);
    withinReach(query, call.caller, 'record');
    search(query, input.q, ['record.number', 'record.auditor', codeAndNameAt('record.vessel_id', 'vessels')]);
    filter(query, {
      'record.vessel_id = :value': input.vesselId,
      'record.kind = :value': input.kind,
      'record.status = :value': input.status,
    });
    return paginate(call, query, input, {
      sorts: { plannedOn: 'record.planned_on' },
      toRow: (audit) => showAudit(audit, call.caller),
    });
  }

  @Handles(safetyAudits.due)
  async due(input: Input<typeof safetyAudits.due>, call: Call): Promise<Page<AuditDue>> {
    const fleet = vesselsInReach(call).andWhere('vessel.active').orderBy('vessel.name');
    const words = input.q?.toLowerCase() ?? '';
    const rows = await auditsDue(call, await fleet.getMany(), { withOffice: true });
    return paginateInMemory(
      rows.filter(({ name }) => name.toLowerCase().includes(words)),
      input,
    );
  }

  @Handles(safetyAudits.get)
  async get({ id }: Input<typeof safetyAudits.get>, call: Call): Promise<SafetyAudit> {
    return showAudit(await call.get(AuditEntity, id), call.caller);
  }

  @Handles(safetyAudits.printout)
  async printout({ id }: Input<typeof safetyAudits.printout>, call: Call): Promise<StoredFile> {
    return printForDownload(call, await auditPrintout(call, await call.get(AuditEntity, id)));
  }
}
