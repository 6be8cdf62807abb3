import { isDeepStrictEqual } from 'node:util';
import { safetyAuditImport } from '@fairlead/contracts';
import { auditLifecycle } from '@fairlead/rules';
import {
  assign,
  type BatchOf,
  CodeIndex,
  countsOf,
  type ImportCounts,
  Imports,
  nextNumber,
  type Outcome,
  personOf,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { vesselsInReach } from '../../vessels/vessel.entity';
import { placeNamed, placeOf } from '../placed.entity';
import { AuditEntity } from './audit.entity';
import { assertInTime, settleAudits } from './audits.handlers';

@Controller()
export class AuditImportHandlers {
  @Imports(safetyAuditImport)
  async import(batch: BatchOf<typeof safetyAuditImport>, work: UnitOfWork): Promise<ImportCounts> {
    const vessels = new CodeIndex(await vesselsInReach(work).getMany());
    const audited = new Set<string | null>();

    const outcomes = await batch.accept(async (row, rowNumber): Promise<Outcome> => {
      const { number, vesselCode, kind, doneOn, plannedOn = doneOn, auditor, summary } = row;
      if (!plannedOn) throw refused('date-required', 'Give the day that it is planned for, or was done.', 'plannedOn');
      if (doneOn && doneOn > work.today) throw refused('future-date', `${doneOn} is in the future.`, 'doneOn');
      const place = vesselCode
        ? placeOf(vessels.known(vesselCode, 'vessel', 'vesselCode'))
        : await placeNamed(work, null);
      batch.assertFirst(rowNumber, number ?? [place.vesselId, kind, plannedOn].join(), 'plannedOn');
      const [found] = await work.lockAll(AuditEntity, {
        vesselId: place.vesselId ?? IsNull(),
        kind,
        status: Not('cancelled' as const),
        ...(number ? { number } : { plannedOn }),
      });
      if (number && !found) {
        const detail = `${number} is no audit of this vessel and kind. Leave the cell empty for a new one.`;
        throw refused('unknown-audit', detail, 'number');
      }
      if (found && doneOn && doneOn !== found.doneOn)
        throw refused('wrong-state', `Complete or reopen ${found.number} on its page.`, 'doneOn');

      const audit = found ?? assign(new AuditEntity().placed(place), { kind, plannedBy: personOf(work.caller) });
      const before = { ...audit };
      assign(audit, { plannedOn, auditor, summary });
      // One that came in as done has nobody who completed it, so a file may correct it.
      if (audit.completedBy && !isDeepStrictEqual({ ...audit }, before)) auditLifecycle.assertCan('edit', audit);
      if (!found && doneOn) assign(audit, { status: 'completed', doneOn });
      if (audit.status === 'planned' && plannedOn !== before.plannedOn) await assertInTime(work, audit);
      if (!found) audit.number = await nextNumber(work, 'AUD', doneOn ?? work.today);
      await work.save(audit);
      audited.add(place.vesselId);
      return found ? 'updated' : 'created';
    });

    for (const vesselId of audited) await settleAudits(work, vesselId);
    return countsOf(outcomes);
  }
}
