import { type Deferral, type Input, Priority, type workOrders } from '@fairlead/contracts';
import { assign, conflict, dateAt, earlierOf, personOf, refused, type UnitOfWork } from '@fairlead/service-kit';
import { settingsOf } from '../settings/settings.entity';
import type { WorkOrderEntity } from './work-order.entity';

type Update = Input<typeof workOrders.update>;
type Wish = Partial<Pick<Deferral, 'toDate' | 'toReading' | 'toPriority' | 'cancels'>>;

function isLower(priority: Priority, than: Priority): boolean {
  return Priority.options.indexOf(priority) < Priority.options.indexOf(than);
}

/** The order stays as it is until someone else has agreed. */
export function askSecondPerson({ caller }: UnitOfWork, order: WorkOrderEntity, wish: Wish, reason: string): void {
  const waiting = order.pendingDeferral;
  if (waiting) {
    throw conflict('wrong-state', `${waiting.askedBy.name}'s request for ${order.number} must be decided first.`);
  }
  const { toDate = null, toReading = null, toPriority = null, cancels = false } = wish;
  const undecided = { status: 'pending', decidedBy: null, comment: null } as const;
  order.deferrals.push({ toDate, toReading, toPriority, cancels, reason, askedBy: personOf(caller), ...undecided });
}

/** A defect's date follows its priority, unless it was given one of its own. A higher priority never leaves it later. */
async function dueOnAfter(work: UnitOfWork, order: WorkOrderEntity, changes: Update): Promise<string | null> {
  const { kind = order.kind, priority = order.priority, dueOn = order.dueOn } = changes;
  if (kind !== 'corrective' || (dueOn !== null && dueOn !== order.dueOn)) return dueOn;

  const settings = await settingsOf(work);
  const raisedOn = dateAt(order.createdAt, work.caller.company.timeZone);
  if (dueOn === null) return settings.defectDueOn(priority, raisedOn);
  if (isLower(order.priority, priority)) return earlierOf(dueOn, settings.defectDueOn(priority, work.today));
  return dueOn === settings.defectDueOn(order.priority, raisedOn) ? settings.defectDueOn(priority, raisedOn) : dueOn;
}

/** What a schedule or a second person decides is not for an edit to undo. */
function assertWithinPlan(order: WorkOrderEntity, changes: Update): void {
  const { dueOn = order.dueOn, kind = order.kind } = changes;
  const dropsSignOff = order.needsSignOff && changes.needsSignOff === false;
  if (order.scheduleId !== null) {
    if (dueOn !== order.dueOn) {
      throw refused(
        'scheduled-work',
        `${order.number} falls due by its schedule. Ask for a deferral instead.`,
        'dueOn',
      );
    }
    if (kind !== order.kind) throw refused('scheduled-work', `${order.number} has its schedule's kind.`, 'kind');
    if (dropsSignOff)
      throw refused('scheduled-work', `The schedule of ${order.number} asks for a sign-off.`, 'needsSignOff');
    if (order.needsRiskAssessment && changes.needsRiskAssessment === false) {
      throw refused(
        'scheduled-work',
        `The schedule of ${order.number} asks for a risk assessment.`,
        'needsRiskAssessment',
      );
    }
  }
  if (!order.isGuarded) return;
  if (order.kind === 'corrective' && kind !== order.kind) {
    throw refused(
      'critical-work',
      `${order.number} is a defect of critical equipment. Ask to cancel it instead.`,
      'kind',
    );
  }
  if (dropsSignOff) throw refused('critical-work', 'Work on critical equipment keeps its sign-off.', 'needsSignOff');
}

/** What was asked or agreed for a lesser fault does not hold for a graver one. */
function dropDeferrals({ caller }: UnitOfWork, order: WorkOrderEntity): void {
  order.stopDeferred = false;
  const comment = 'Its priority was raised meanwhile.';
  if (order.pendingDeferral)
    assign(order.pendingDeferral, { status: 'rejected', decidedBy: personOf(caller), comment });
}

/** Sets the kind, priority and due date of an edit. What would lift a stop, or outrun a deferral, is only asked for. */
export async function replan(work: UnitOfWork, order: WorkOrderEntity, changes: Update): Promise<'asked' | 'set'> {
  assertWithinPlan(order, changes);
  const { kind, priority = order.priority, reason } = changes;
  const dueOn = await dueOnAfter(work, order, changes);
  const isLater = order.dueOn !== null && (dueOn === null || dueOn > order.dueOn);
  const putsOff = isLater && (order.isGuarded || order.isDeferred);
  const playsDown = order.isGuarded && order.kind === 'corrective' && isLower(priority, order.priority);

  if (isLower(order.priority, priority)) dropDeferrals(work, order);
  assign(order, { kind, dueOn: putsOff ? undefined : dueOn, priority: playsDown ? undefined : priority });
  if (!putsOff && !playsDown) return 'set';

  const why = order.critical ? 'is work on critical equipment' : 'was deferred by a second person';
  if (putsOff && dueOn === null)
    throw refused('due-date-required', `${order.number} ${why}, so it keeps a due date.`, 'dueOn');
  if (!reason) {
    const what = playsDown ? 'A lower priority' : 'A later date';
    throw refused(
      'needs-approval',
      `${order.number} ${why}. ${what} takes a reason, and someone else's approval.`,
      'reason',
    );
  }
  askSecondPerson(work, order, { toDate: putsOff ? dueOn : null, toPriority: playsDown ? priority : null }, reason);
  return 'asked';
}
