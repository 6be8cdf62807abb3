import { type Caller, type Colleague, company, lackingFor, permissions, users } from '@fairlead/contracts';
import {
  type Call,
  clock,
  type Job,
  queueMail,
  Runs,
  Scheduled,
  select,
  ServiceRuntime,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller, Inject } from '@nestjs/common';
import { LessThanOrEqual } from 'typeorm';
import { findReport } from './catalogue';
import { reportMail } from './report-mail';
import { OWNER_LEFT, SavedReportEntity } from './saved-report.entity';

type Company = Caller['company'];

const mailReport: Job = { name: 'mail-report', tries: 10, longestPauseSeconds: 60, oneAtATime: true };

/** Does nothing if the owner has changed or deleted it meanwhile. If it is still due, the next round takes it. */
function ifUnchanged(
  call: Call,
  { id, version }: SavedReportEntity,
  change: (saved: SavedReportEntity, work: UnitOfWork) => Promise<unknown>,
): Promise<void> {
  return call.commit(['SavedReport'], async (work) => {
    const [saved] = await work.lockByIds(SavedReportEntity, [id]);
    if (saved?.version !== version) return;
    work.concernsUser(saved.ownerId);
    await change(saved, work);
  });
}

function stop(call: Call, due: SavedReportEntity, stoppedFor: string): Promise<void> {
  return ifUnchanged(call, due, (saved, work) => work.save(saved.stopFor(stoppedFor), 'stopped'));
}

@Controller()
export class MailingHandlers {
  constructor(@Inject(ServiceRuntime) private readonly runtime: ServiceRuntime) {}

  @Scheduled({ name: 'mail-reports', every: { minutes: 1 } })
  async queueDue(call: Call): Promise<void> {
    const due = await select(call.db, SavedReportEntity, { nextMailAt: LessThanOrEqual(clock.instant()) })
      .orderBy('record.nextMailAt')
      .getMany();
    if (due.length === 0) return;
    await call.commit([], (work) => work.queue(...due.map(({ id }) => ({ job: mailReport, id }))));
  }

  /** One that fails stays due, and holds up none of the others. */
  @Runs(mailReport)
  async mailIfDue(id: string, call: Call): Promise<void> {
    const saved = await select(call.db, SavedReportEntity, { id }).getOne();
    if (!saved?.nextMailAt || Date.parse(saved.nextMailAt) > clock.milliseconds()) return;
    const [owner] = await call.ask(users.lookUp, { ids: [saved.ownerId] });
    await this.mail(call, saved, owner, await call.ask(company.basics, {}));
  }

  private async mail(call: Call, due: SavedReportEntity, owner: Colleague | undefined, basics: Company): Promise<void> {
    const operation = findReport(due.report);
    if (!operation || !due.schedule) return stop(call, due, 'This report is no longer offered.');
    if (!owner?.active) return stop(call, due, OWNER_LEFT);
    const lacking = lackingFor(operation, owner);
    if (lacking) return stop(call, due, `Your roles lost the permission "${permissions[lacking]}".`);

    const caller = { ...owner, sessionId: due.id, company: basics };
    const mail = await reportMail(this.runtime, operation, due, { caller, format: due.schedule.format });
    await ifUnchanged(call, due, async (saved, work) => {
      await queueMail(work, { ...mail, to: owner.email });
      saved.mailOn(saved.schedule, basics.timeZone).lastMailedAt = clock.instant();
      await work.save(saved, 'mailed');
    });
  }
}
