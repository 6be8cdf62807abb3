import { type Input, type Job, type JobReadiness, jobs, pages } from '@fairlead/contracts';
import { assign, type Call, clock, Handles, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { endBooking } from './bookings';
import { JobEntity } from './job.entity';
import { jobLifecycle, lockJobTo } from './job.lifecycle';
import { bookingsInReach, showJob } from './show-job';
import { clearToSail, type ReadinessBlockers, readinessBlockersOf } from './vessel-checks';

type Start = Input<typeof jobs.start>;

interface Checked {
  version: number;
  blockers: ReadinessBlockers;
}

/** Of a vessel that the caller may not open, they learn only that she is not ready. */
async function check(job: JobEntity, call: Call): Promise<ReadinessBlockers> {
  const own = bookingsInReach(job, call.caller);
  const others = await readinessBlockersOf(
    call,
    job.lines.filter((booking) => !own.includes(booking)),
  );
  const unnamed = { assetName: 'Another vessel', message: 'You may not see why.', page: pages.job(job.id) };
  return [...(await readinessBlockersOf(call, own)), ...(others.length > 0 ? [unnamed] : [])];
}

async function checkBeforeStart({ id }: Start, call: Call): Promise<Checked> {
  const job = await call.get(JobEntity, id);
  jobLifecycle.assertCan('start', job);
  return { version: job.version, blockers: await check(job, call) };
}

@Controller()
export class JobProgressHandlers {
  @Handles(jobs.readiness)
  async readiness({ id }: Input<typeof jobs.readiness>, call: Call): Promise<JobReadiness> {
    const reasons = await check(await call.get(JobEntity, id), call);
    return { ready: reasons.length === 0, reasons };
  }

  @Handles(jobs.start, checkBeforeStart)
  async start({ id, version, overrideReason }: Start, work: UnitOfWork, checked: Checked): Promise<Job> {
    const job = await lockJobTo('start', work, { id, version: version ?? checked.version });
    const flag = clearToSail(work, job, checked.blockers, overrideReason);
    await work.save(assign(job, { status: 'active' }), 'started', flag);
    return showJob(work, id);
  }

  @Handles(jobs.complete)
  async complete(input: Input<typeof jobs.complete>, work: UnitOfWork): Promise<Job> {
    const job = await lockJobTo('complete', work, input);
    const out = job.lines.find(({ onHireOn, offHireOn }) => onHireOn && !offHireOn);
    if (out) throw refused('still-on-hire', `${out.assetName} is still on hire. Record its off-hire first.`);

    for (const booking of job.lines) endBooking(booking, clock.instant(), work.caller.company.timeZone);
    await work.save(assign(job, { status: 'completed', completedOn: work.today }), 'completed');
    return showJob(work, job.id);
  }
}
