import {
  type Colleague,
  type Input,
  lackingFor,
  MAX_SAVED_REPORTS,
  type Output,
  permissions,
  type Subscriptions,
  subscriptions,
  type User,
  users,
} from '@fairlead/contracts';
import {
  assign,
  type Call,
  forbidden,
  Handles,
  queueMail,
  refused,
  select,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { endFeed, feedCreatedAt, openFeed } from '../expiries/calendar-feeds';
import { findReport } from '../reports/catalogue';
import { SavedReportEntity } from '../reports/saved-report.entity';
import { lockSavedReport, lockSavedReportsOf } from '../reports/saved-reports.handlers';

type Operations = typeof subscriptions;
type Nothing = Output<Operations['handOverFeed']>;

interface Handover {
  leaver: User;
  successor: Colleague;
}

async function managedUser(call: Call, id: string): Promise<User> {
  const user = await call.ask(users.get, { id });
  if (user.actions.includes('edit')) return user;
  throw forbidden('beyond-own-permissions', `${user.name} may do or see more than you. Ask someone who may too.`);
}

async function lookUpBoth({ id, userId }: { id: string; userId: string }, call: Call): Promise<Handover> {
  const leaver = await managedUser(call, id);
  if (userId === id) throw refused('same-user', `Choose someone other than ${leaver.name}.`, 'userId');
  const [successor] = await call.ask(users.lookUp, { ids: [userId] });
  return { leaver, successor: usable(successor, 'user', 'userId') };
}

/** Returns the name under which the successor keeps it. */
async function makeRoomFor(
  work: UnitOfWork,
  saved: SavedReportEntity,
  { leaver, successor }: Handover,
): Promise<string> {
  const theirs = await lockSavedReportsOf(work, successor.id);
  const isFree = (wanted: string): boolean => theirs.every(({ name }) => name.toLowerCase() !== wanted.toLowerCase());
  const name = [saved.name, `${saved.name} (from ${leaver.name})`].find(isFree);
  if (name && theirs.length < MAX_SAVED_REPORTS) return name;
  const detail = `${successor.name} has ${name ? 'too many saved reports' : 'this report already'}. Choose someone else.`;
  throw refused('no-room', detail, 'userId');
}

@Controller()
export class SubscriptionHandlers {
  @Handles(subscriptions.get)
  async get({ id }: Input<Operations['get']>, call: Call): Promise<Subscriptions> {
    await managedUser(call, id);
    const saved = await select(call.db, SavedReportEntity, { ownerId: id }).orderBy('record.name').getMany();
    return {
      feedCreatedAt: await feedCreatedAt(call, id),
      mailedReports: saved.flatMap((each) => (each.schedule ? { ...each, every: each.schedule.every } : [])),
    };
  }

  /** The leaver knows the old address, and the caller may see less than the successor. So a new one goes by mail. */
  @Handles(subscriptions.handOverFeed, lookUpBoth)
  async handOverFeed(_input: unknown, work: UnitOfWork, { leaver, successor }: Handover): Promise<Nothing> {
    if (await feedCreatedAt(work, successor.id)) {
      throw refused('has-feed', `${successor.name} has a calendar feed already. Choose someone else.`, 'userId');
    }
    if (!(await endFeed(work, leaver))) throw refused('no-feed', `${leaver.name} has no calendar feed any more.`);

    const paragraphs = [
      `${work.caller.name} has handed you the expiry calendar that ${leaver.name} subscribed to.`,
      'The old address no longer works. Put this one in its place. It shows the expiries that you may see, to anyone who has it:',
      await openFeed(work, successor),
    ];
    await queueMail(work, { to: successor.email, subject: 'Your calendar address', text: paragraphs.join('\n\n') });
    work.concernsUser(work.caller.id);
    return {};
  }

  @Handles(subscriptions.handOverReport, lookUpBoth)
  async handOverReport(
    { reportId }: Input<Operations['handOverReport']>,
    work: UnitOfWork,
    handover: Handover,
  ): Promise<Nothing> {
    const { leaver, successor } = handover;
    const saved = await lockSavedReport(work, leaver.id, { id: reportId });
    const report = findReport(saved.report);
    const lacking = report && lackingFor(report, successor);
    if (lacking) {
      const detail = `${successor.name} lacks the permission "${permissions[lacking]}". Choose someone who has it.`;
      throw refused('may-not-open', detail, 'userId');
    }

    const name = await makeRoomFor(work, saved, handover);
    await work.save(assign(saved, { name, ownerId: successor.id }), 'handed-over');
    for (const { id } of [leaver, successor]) work.concernsUser(id);
    return {};
  }
}
