import { type ActionOf, type Input, type SafetyAudit, safetyAudits } from '@fairlead/contracts';
import { auditLifecycle } from '@fairlead/rules';
import { assign, Handles, nextNumber, personOf, refused, select, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { publishedForm } from '../forms/form.entity';
import { settleNextDue } from '../next-due';
import { placeNamed } from '../placed.entity';
import { assertPrecautionsTaken } from '../work-place';
import { AuditEntity, nextAuditAfter, showAudit } from './audit.entity';

type Of<Verb extends keyof typeof safetyAudits> = Input<(typeof safetyAudits)[Verb]>;

/** A plan may not leave more than 12 months after the audit before it. One that is overdue already can be planned for any day. */
export async function assertInTime(
  { db, today }: UnitOfWork,
  { id, kind, vesselId, plannedOn }: AuditEntity,
): Promise<void> {
  if (kind !== 'internal-audit') return;
  const others = await select(db, AuditEntity, {
    id: Not(id),
    kind,
    vesselId: vesselId ?? IsNull(),
    status: Not('cancelled' as const),
  }).getMany();
  const before = others
    .map((other) => other.doneOn ?? other.plannedOn)
    .filter((day) => day <= plannedOn)
    .sort()
    .at(-1);
  const lastDay = before && nextAuditAfter(before);
  if (!before || !lastDay || plannedOn <= lastDay || lastDay < today) return;
  throw refused(
    'audit-too-late',
    `Internal audits are at most 12 months apart. The one before is on ${before}, so plan this by ${lastDay}.`,
    'plannedOn',
  );
}

async function plan(
  work: UnitOfWork,
  audit: AuditEntity,
  { formId, ...changes }: Omit<Of<'update'>, 'id' | 'version'>,
): Promise<void> {
  const isRescheduled = changes.plannedOn !== undefined && changes.plannedOn !== audit.plannedOn;
  if (formId !== undefined && formId !== audit.formId)
    assign(audit, { formId, formName: formId && (await publishedForm(work, formId)).name });
  assign(audit, changes);
  if (isRescheduled) await assertInTime(work, audit);
}

async function lockAuditTo(
  verb: 'edit' | 'complete' | 'reopen' | 'cancel',
  work: UnitOfWork,
  input: { id: string; version?: number },
): Promise<AuditEntity> {
  const audit = await work.lock(AuditEntity, input);
  auditLifecycle.assertCan(verb, audit);
  return audit;
}

export function settleAudits(work: UnitOfWork, vesselId: string | null): Promise<void> {
  return settleNextDue(work, AuditEntity, {
    shared: { vesselId, kind: 'internal-audit' },
    counts: "record.status = 'completed'",
    day: 'record.done_on',
    nextAfter: ({ doneOn }) => doneOn && nextAuditAfter(doneOn),
  });
}

async function saved(work: UnitOfWork, audit: AuditEntity, action?: ActionOf<'safety-audit'>): Promise<SafetyAudit> {
  const { id, vesselId } = await work.save(audit, action);
  await settleAudits(work, vesselId);
  return showAudit(await work.get(AuditEntity, id), work.caller);
}

@Controller()
export class AuditHandlers {
  @Handles(safetyAudits.create)
  async create({ vesselId, kind, ...draft }: Of<'create'>, work: UnitOfWork): Promise<SafetyAudit> {
    const audit = assign(new AuditEntity().placed(await placeNamed(work, vesselId)), {
      id: work.stepRecordId,
      kind,
      plannedBy: personOf(work.caller),
    });
    await plan(work, audit, draft);
    return saved(work, assign(audit, { number: await nextNumber(work, 'AUD', work.today) }));
  }

  @Handles(safetyAudits.update)
  async update({ id, version, ...changes }: Of<'update'>, work: UnitOfWork): Promise<SafetyAudit> {
    const audit = await lockAuditTo('edit', work, { id, version });
    await plan(work, audit, changes);
    return saved(work, audit);
  }

  @Handles(safetyAudits.complete)
  async complete({ date, summary, ...input }: Of<'complete'>, work: UnitOfWork): Promise<SafetyAudit> {
    const audit = await lockAuditTo('complete', work, input);
    await assertPrecautionsTaken(work, { ...audit, needsRiskAssessment: false }, [audit.id]);
    assign(audit, {
      status: 'completed',
      doneOn: work.dateUpToToday(date),
      summary,
      completedBy: personOf(work.caller),
      reason: null,
    });
    return saved(work, audit, 'completed');
  }

  @Handles(safetyAudits.reopen)
  async reopen({ reason, ...input }: Of<'reopen'>, work: UnitOfWork): Promise<SafetyAudit> {
    const audit = await lockAuditTo('reopen', work, input);
    return saved(
      work,
      assign(audit, {
        status: 'planned',
        plannedOn: audit.doneOn ?? undefined,
        doneOn: null,
        completedBy: null,
        reason,
      }),
      'reopened',
    );
  }

  @Handles(safetyAudits.cancel)
  async cancel({ reason, ...input }: Of<'cancel'>, work: UnitOfWork): Promise<SafetyAudit> {
    return saved(work, assign(await lockAuditTo('cancel', work, input), { status: 'cancelled', reason }), 'cancelled');
  }
}
