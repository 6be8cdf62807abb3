import {
  type Colleague,
  holds,
  type Input,
  type MatrixOperations,
  reaches,
  reachOf,
  type Reassignment,
  users,
} from '@fairlead/contracts';
import {
  type Call,
  clock,
  copyNames,
  type EntityClass,
  Handles,
  known,
  refused,
  Scheduled,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller, type Type } from '@nestjs/common';
import { IsNull, LessThanOrEqual, Not } from 'typeorm';
import type { ApprovableEntity } from './approvable.entity';
import { reassignedRoute, waitsOn } from './approval-route';
import type { Matrix } from './matrix';
import { REMIND_AFTER, routeToNextStep } from './signing';

type Succession = Input<MatrixOperations['reassign']>;

/** Keeps what is pending from getting stuck: on someone who has left, or on someone who has forgotten. */
export function pendingHandlers(matrix: Matrix, Document: EntityClass<ApprovableEntity>): Type {
  async function lookUpSuccessor({ fromUserId, toUserId }: Succession, call: Call): Promise<Colleague> {
    const people = await call.ask(users.lookUp, { ids: [fromUserId, toUserId] });
    const [leaver, found] = [fromUserId, toUserId].map((id) => people.find((person) => person.id === id));
    known(leaver, 'user', 'fromUserId');
    const successor = usable(found, 'user', 'toUserId');
    if (successor === leaver) throw refused('own-successor', 'Choose someone other than the leaver.', 'toUserId');
    if (!holds(successor, matrix.permission)) {
      const detail = `${successor.name} has no role that may approve ${matrix.noun}s. Give them one first.`;
      throw refused('not-an-approver', detail, 'toUserId');
    }
    return successor;
  }

  async function reassignRules(work: UnitOfWork, leaverId: string, successor: Colleague): Promise<number> {
    const { caller } = work;
    const naming = await work.lockAll(matrix.rule, 'record.levels @> :levels', {
      levels: JSON.stringify([{ userIds: [leaverId] }]),
    });
    const own = naming.filter(({ divisionId }) => reaches(caller, reachOf({ divisionId, vesselAssetId: null })));
    for (const rule of own) {
      rule.levels = rule.levels.map(({ userIds, role }) => ({
        role,
        userIds: [...new Set(userIds.map((id) => (id === leaverId ? successor.id : id)))],
      }));
    }
    await copyNames(work, [successor]);
    await work.saveAll(own, 'reassigned');
    return own.length;
  }

  @Controller()
  class PendingHandlers {
    @Handles(matrix.operations.reassign, lookUpSuccessor)
    async reassign({ fromUserId }: Succession, work: UnitOfWork, successor: Colleague): Promise<Reassignment> {
      const outcome: Reassignment = { rules: await reassignRules(work, fromUserId, successor), moved: 0, left: [] };

      for (const document of await work.lockAll(Document, { remindAt: Not(IsNull()) })) {
        const audience = document.describe();
        if (!reaches(work.caller, audience) || !document.approvals.some((step) => waitsOn(step, fromUserId))) continue;

        const isEligible = reaches(successor, audience) && !document.requesterIds.includes(successor.id);
        const route = isEligible && reassignedRoute(document.approvals, fromUserId, successor);
        if (route) {
          document.approvals = route;
          routeToNextStep(document);
          await work.save(document, 'reassigned', 'permission-change');
          outcome.moved += 1;
        } else {
          outcome.left.push(document.number);
        }
      }
      return outcome;
    }

    @Scheduled({ name: 'remind-approvers', every: { hours: 1 } })
    remind(call: Call): Promise<void> {
      return call.commit([matrix.tag], async (work) => {
        const now = clock.now().toUTC();
        const forgotten = await work.lockAll(Document, { remindAt: LessThanOrEqual(now.toISO()) });
        for (const document of forgotten) document.remindAt = now.plus(REMIND_AFTER).toISO();
        await work.saveAll(forgotten, 'reminded');
      });
    }
  }
  return PendingHandlers;
}
