import {
  type ActionOf,
  type Input,
  permissions,
  type ReportDraft,
  type SafetyReport,
  safetyReports,
} from '@fairlead/contracts';
import { assertNamesNobody, isSerious, NO_INJURY, reportLifecycle } from '@fairlead/rules';
import {
  assertCompanyWide,
  assign,
  dateAt,
  forbidden,
  Handles,
  nextNumber,
  personOf,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { pastInstant } from '../../permits/times';
import { placeNamed } from '../placed.entity';
import { LessonEntity, ReportEntity, showReport } from './report.entity';

type Of<Verb extends keyof typeof safetyReports> = Input<(typeof safetyReports)[Verb]>;

export function writeReport(
  { caller }: UnitOfWork,
  report: ReportEntity,
  { at, ...changes }: Partial<ReportDraft>,
): ReportEntity {
  assign(report, { ...changes, at: at && pastInstant(at) });
  if (report.kind !== 'injury') assign(report, NO_INJURY);
  assertNamesNobody(report);
  return assign(report, { serious: isSerious(report), happenedOn: dateAt(report.at, caller.company.timeZone) });
}

export function assertInvestigated({ serious, rootCause, kind, injuryOutcome }: ReportEntity): void {
  if (serious && !rootCause)
    throw refused('cause-required', 'This report is serious. Write down its root cause first.', 'rootCause');
  if (kind === 'injury' && !injuryOutcome) {
    const detail = 'Say how bad the injury was first, since the rates count on that.';
    throw refused('outcome-required', detail, 'injuryOutcome');
  }
}

async function lockReportTo(
  verb: Parameters<typeof reportLifecycle.assertCan>[0],
  work: UnitOfWork,
  input: { id: string; version?: number },
): Promise<ReportEntity> {
  const report = await work.lock(ReportEntity, input);
  if (report.isRestrictedFor(work.caller))
    throw forbidden(
      'forbidden',
      `Your roles lack the permission "${permissions['injury.read']}". Ask an administrator.`,
    );
  reportLifecycle.assertCan(verb, report);
  return report;
}

async function saved(
  work: UnitOfWork,
  report: ReportEntity,
  action?: ActionOf<'safety-report'>,
): Promise<SafetyReport> {
  return showReport(await work.save(report, action), work.caller);
}

@Controller()
export class ReportHandlers {
  @Handles(safetyReports.create)
  async create({ vesselId, anonymous = false, at, ...draft }: Of<'create'>, work: UnitOfWork): Promise<SafetyReport> {
    if (anonymous) work.nameNobody();
    const report = assign(new ReportEntity().placed(await placeNamed(work, vesselId)), {
      id: work.stepRecordId,
      anonymous,
      reportedBy: anonymous ? null : personOf(work.caller),
    });
    writeReport(work, report, { ...draft, at: at ?? work.now }).number = await nextNumber(work, 'SR', work.today);
    return saved(work, report, 'filed');
  }

  @Handles(safetyReports.update)
  async update({ id, version, ...changes }: Of<'update'>, work: UnitOfWork): Promise<SafetyReport> {
    return saved(work, writeReport(work, await lockReportTo('edit', work, { id, version }), changes));
  }

  @Handles(safetyReports.close)
  async close(input: Of<'close'>, work: UnitOfWork): Promise<SafetyReport> {
    const report = await lockReportTo('close', work, input);
    assertInvestigated(report);
    return saved(work, assign(report, { status: 'closed', reason: null }), 'closed');
  }

  @Handles(safetyReports.reopen)
  async reopen({ reason, ...input }: Of<'reopen'>, work: UnitOfWork): Promise<SafetyReport> {
    return saved(work, assign(await lockReportTo('reopen', work, input), { status: 'open', reason }), 'reopened');
  }

  @Handles(safetyReports.withdraw)
  async withdraw({ reason, ...input }: Of<'withdraw'>, work: UnitOfWork): Promise<SafetyReport> {
    return saved(
      work,
      assign(await lockReportTo('withdraw', work, input), { status: 'withdrawn', reason }),
      'withdrawn',
    );
  }

  @Handles(safetyReports.sendLesson)
  async sendLesson({ title, lesson, ...input }: Of<'sendLesson'>, work: UnitOfWork): Promise<SafetyReport> {
    const report = await lockReportTo('send-lesson', work, input);
    assertCompanyWide(work.caller, 'send a lesson to the fleet');
    const [earlier] = await work.lockAll(LessonEntity, { reportId: report.id });
    await work.save(
      assign(earlier ?? new LessonEntity(), {
        reportId: report.id,
        kind: report.kind,
        title,
        lesson,
        sentOn: work.today,
      }),
      'sent',
    );
    return saved(work, assign(report, { lesson, lessonSentOn: work.today }), 'shared');
  }
}
