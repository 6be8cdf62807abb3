import type { Tag } from '@fairlead/contracts';
import { inTransaction } from '../bus/bus';
import { type Changes, CHANGES_SUBJECT, type Origin } from '../bus/messages';
import { ChangedMeanwhile, isDeadlock, isLockTimeout } from '../problems/failures';
import { clock } from '../runtime/clock';
import type { ServiceRuntime } from '../runtime/service-runtime';
import { noteCommit } from './commits';
import { UnitOfWork } from './unit-of-work';

const ATTEMPTS_ON_DEADLOCK = 3;
/** A connection waits only briefly for a lock, and then goes to others before this work tries again. */
const LAST_TRY_FOR_A_LOCK_MS = 4000;

/** Runs a job in one transaction. Once that has committed, listeners and open pages are told. */
export async function transact<Result>(
  runtime: ServiceRuntime,
  origin: Origin,
  touches: readonly Tag[],
  job: (work: UnitOfWork) => Promise<Result>,
): Promise<Result> {
  const start = performance.now();
  for (let attempt = 1; ; attempt++) {
    try {
      const { result, audiences, recordTypes } = await runtime.database.transaction(async (db) => {
        const [work, beganAt] = [new UnitOfWork(db, origin, runtime), clock.instant()];
        const done = { result: await inTransaction.run(true, job, work), audiences: work.audiences };
        if (done.audiences.length > 0) await noteCommit(db, beganAt);
        return { ...done, recordTypes: [...work.recordTypes] };
      });
      if (audiences.length > 0) {
        runtime.outbox.noteCommit();
        runtime.bus.announce(CHANGES_SUBJECT, { tags: [...touches], audiences, recordTypes } satisfies Changes);
      }
      return result;
    } catch (error) {
      const mayTryAgain = isLockTimeout(error)
        ? performance.now() - start < LAST_TRY_FOR_A_LOCK_MS
        : (isDeadlock(error) || error instanceof ChangedMeanwhile) && attempt < ATTEMPTS_ON_DEADLOCK;
      if (!mayTryAgain) throw error;
    }
  }
}
