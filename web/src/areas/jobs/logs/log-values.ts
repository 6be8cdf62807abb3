import type { JobLog, LogStart } from '@fairlead/contracts';

export interface ActivityLine {
  to: string;
  activity: string;
  jobId: string;
  remark: string;
}

export interface QuantityLine {
  name: string;
  quantity: string;
  unit: string;
  jobId: string;
}

type FuelField = 'grade' | 'density' | 'opening' | 'received' | 'price' | 'burnt' | 'delivered' | 'sounding';

export interface LogValues extends Record<'weather' | 'windForce' | 'waveHeight' | 'remarks', string> {
  /** When the first activity begins. Each of the others begins as the one before it ends. */
  startsAt: string;
  activities: ActivityLine[];
  quantities: QuantityLine[];
  dials: { meterId: string; value: string }[];
  fuel: Record<FuelField, string>;
  crewAboard: string;
  passengers: string;
}

export function wholeDay({ jobs }: LogStart): ActivityLine {
  return { to: '24:00', activity: jobs[0] ? 'working' : 'in-port', jobId: jobs[0]?.id ?? '', remark: '' };
}

/** Those that are booked that day. With none, a job that has run over its booking goes on. */
function likelyJobs({ jobs }: LogStart): LogStart['jobs'] {
  return jobs.some(({ booked }) => booked) ? jobs.filter(({ booked }) => booked) : jobs;
}

/** The pattern of the log before, run out to midnight, on a job that this day has. */
function carriedOver(start: LogStart): ActivityLine[] {
  const [activities, jobs] = [start.before?.activities ?? [], likelyJobs(start)];
  const beginsAJob = jobs[0]?.booked && !activities.some(({ jobId }) => jobId);
  if (activities.length === 0 || beginsAJob) return [wholeDay(start)];
  return activities.map(({ to, activity, jobId }, at, all) => ({
    to: at === all.length - 1 ? '24:00' : to.slice(0, 5),
    activity,
    jobId: jobId ? ((jobs.find(({ id }) => id === jobId) ?? jobs[0])?.id ?? '') : '',
    remark: '',
  }));
}

/** What was counted, then an empty line for each other measure that a contract pays for. */
function quantitiesOf(start: LogStart, log?: JobLog): QuantityLine[] {
  const counted = (log?.quantities ?? []).map(({ name, quantity, unit, jobId }) => ({
    name,
    quantity,
    unit: unit ?? '',
    jobId: jobId ?? '',
  }));
  const isNamed = ({ id }: { id: string }): boolean => Boolean(log?.shares.some(({ jobId }) => jobId === id));
  const jobs = new Set([...likelyJobs(start), ...start.jobs.filter(isNamed)]);
  const payable = [...jobs].flatMap(({ id, measures }) =>
    measures.map(({ name, unit }) => ({ name, quantity: '', unit: unit ?? '', jobId: id })),
  );
  const isNew = ({ name, jobId }: QuantityLine): boolean =>
    !counted.some((line) => line.name === name && line.jobId === jobId);
  return [...counted, ...payable.filter(isNew)];
}

function fuelOf({ fuelBefore }: LogStart, log?: JobLog): LogValues['fuel'] {
  const fuel = log?.fuel;
  const unlessZero = (litres = '0'): string => (litres === '0' ? '' : litres);
  return {
    grade: (fuel ?? fuelBefore)?.grade ?? 'diesel',
    density: (fuel ?? fuelBefore)?.density ?? '0.85',
    opening: fuelBefore ? '' : unlessZero(fuel?.opening),
    received: unlessZero(fuel?.received),
    price: fuel?.price ?? '',
    burnt: unlessZero(fuel?.burnt),
    delivered: unlessZero(fuel?.delivered),
    sounding: fuel?.sounding ?? '',
  };
}

export function logValues(start: LogStart, log?: JobLog): LogValues {
  const people = log ?? start.before;
  return {
    startsAt: log?.activities[0]?.from ?? '00:00',
    activities:
      log?.activities.map(({ to, activity, jobId, remark }) => ({
        to,
        activity,
        jobId: jobId ?? '',
        remark: remark ?? '',
      })) ?? carriedOver(start),
    quantities: quantitiesOf(start, log),
    dials: start.meters.map(({ meterId }) => ({
      meterId,
      value: log?.dials.find((dial) => dial.meterId === meterId)?.value ?? '',
    })),
    fuel: fuelOf(start, log),
    weather: log?.weather ?? '',
    windForce: String(log?.windForce ?? ''),
    waveHeight: log?.waveHeight ?? '',
    crewAboard: String(people?.crewAboard ?? ''),
    passengers: String(people?.passengers ?? ''),
    remarks: log?.remarks ?? '',
  };
}
