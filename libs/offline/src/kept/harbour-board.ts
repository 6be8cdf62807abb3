import type { dispatch, Input, Job, Output } from '@fairlead/contracts';
import { LogDay } from '@fairlead/rules';
import { type CopyView, NotKept } from '../copy/copy-view';

type Board = typeof dispatch.board;

function isStillOpen({ status, bookings }: Job): boolean {
  return (
    status === 'planned' || status === 'active' || bookings.some(({ times }) => times?.underWayAt && !times.backAt)
  );
}

/** A device keeps only the latest of the jobs that have ended, so it answers for no day before today. */
export function boardOf(jobs: readonly Job[], input: Input<Board>, copy: CopyView): Output<Board> {
  const { date = copy.today } = input;
  if (date < copy.today) throw new NotKept();
  const { start, end } = new LogDay(date, copy.profile.company.timeZone);
  const items = jobs
    .filter((job) => job.harbour && job.startsOn <= date)
    .filter((job) => job.endsOn >= date || (date === copy.today && isStillOpen(job)))
    .sort((a, b) => `${a.harbour?.startsAt} ${a.number}`.localeCompare(`${b.harbour?.startsAt} ${b.number}`));
  return { startsAt: start.toJSDate().toISOString(), endsAt: end.toJSDate().toISOString(), items, more: false };
}
