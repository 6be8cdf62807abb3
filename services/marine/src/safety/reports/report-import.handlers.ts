import { isDeepStrictEqual } from 'node:util';
import { reaches, safetyReportImport } from '@fairlead/contracts';
import { reportLifecycle } from '@fairlead/rules';
import {
  assign,
  type BatchOf,
  CodeIndex,
  type ImportCounts,
  Imports,
  nextNumber,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DateTime } from 'luxon';
import { vesselsInReach } from '../../vessels/vessel.entity';
import { placeOf } from '../placed.entity';
import { ReportEntity } from './report.entity';
import { assertInvestigated, writeReport } from './reports.handlers';

function keyOf({ vesselId, happenedOn, title }: Pick<ReportEntity, 'vesselId' | 'happenedOn' | 'title'>): string {
  return JSON.stringify([vesselId, happenedOn, title.toLowerCase()]);
}

/** A file's times stop at the second, and a day alone says nothing against a stored time of that day. */
function isAsStored(typed: string, moment: DateTime, { at, happenedOn }: ReportEntity): boolean {
  return typed === happenedOn || Math.abs(moment.toMillis() - Date.parse(at)) < 1000;
}

@Controller()
export class ReportImportHandlers {
  /** A file does not say who filed a report, so a new one names nobody as that. */
  @Imports(safetyReportImport)
  async import(batch: BatchOf<typeof safetyReportImport>, work: UnitOfWork): Promise<ImportCounts> {
    const { caller } = work;
    const momentOf = (typed: string): DateTime => DateTime.fromISO(typed, { zone: caller.company.timeZone });
    const vessels = new CodeIndex(await vesselsInReach(work).getMany());
    const stored = await work.readToChange(
      ReportEntity,
      "record.status <> 'withdrawn' AND (record.number = ANY(:numbers) OR record.happened_on = ANY(:days))",
      {
        numbers: batch.column('number').filter(Boolean),
        days: batch.column('at').map((at) => momentOf(at).toISODate()),
      },
    );
    const inReach = stored.filter((each) => reaches(caller, each.describe()));
    const byKey = new Map(inReach.flatMap((each) => [[each.number, each] as const, [keyOf(each), each] as const]));

    const reports = await batch.accept(async ({ number, vesselCode, at: typed, status, ...account }, rowNumber) => {
      if (status === 'withdrawn') return null;
      const vessel = vessels.known(vesselCode, 'vessel', 'vesselCode');
      const moment = momentOf(typed);
      const happenedOn = moment.toISODate();
      if (!happenedOn) throw refused('bad-time', `${typed} is not a time.`, 'at');
      const key = number ?? keyOf({ vesselId: vessel.id, happenedOn, title: account.title });
      batch.assertFirst(rowNumber, key, 'title');
      const found = byKey.get(key);
      if (number && found?.vesselId !== vessel.id)
        throw refused('unknown-report', `This vessel has no ${number}. Leave the cell empty for a new one.`, 'number');
      // Such a row of an export lacks the details, and must not empty them.
      if (found?.isRestrictedFor(caller)) return null;

      const report = found ?? new ReportEntity().placed(placeOf(vessel));
      const before = { ...report };
      const at = found && isAsStored(typed, moment, found) ? undefined : moment.toJSDate().toISOString();
      writeReport(work, report, { ...account, at });
      if (report.isRestrictedFor(caller))
        throw refused('injury-restricted', 'Only someone who may see the details of injuries can import one.', 'kind');

      if (found) {
        if (status && status !== found.status)
          throw refused('wrong-state', `Close or reopen ${found.number} on its page.`, 'status');
        if (!isDeepStrictEqual({ ...found }, before)) reportLifecycle.assertCan('edit', found);
        return found;
      }
      if (status === 'closed') assertInvestigated(report);
      return assign(report, { status, number: await nextNumber(work, 'SR', happenedOn) });
    });

    const taken = reports.filter((report) => report !== null);
    const created = taken.filter(({ version }) => version === 0).length;
    await work.saveAll(taken);
    return { created, updated: taken.length - created, skipped: reports.length - taken.length };
  }
}
