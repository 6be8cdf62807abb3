import {
  type Asset,
  assets,
  assetSettings,
  fitnessCertificates,
  holds,
  meters,
  type PmSchedule,
  pmSchedules,
  workOrders,
} from '@fairlead/contracts';
import { FOR_EVER, isDue, isOverdue, isPastDue, UNFINISHED } from '@fairlead/rules';
import type { CopyView } from '../copy/copy-view';
import { keptDocuments, keptList } from '../copy/kept-list';
import { gather, keptAnswer } from '../copy/kept-part';
import { lapsedAboard } from './vessels.kept';

const WORK_DONE_KEPT = 200;
const READINGS_KEPT = 10;

export const keptAssetSettings = keptAnswer('asset-settings', assetSettings.get);

export const keptAssets = keptList({
  name: 'assets',
  ...assets,
  collect: (reader) => gather(reader.vessels, ({ assetId }) => reader.list(assets.list, { withinId: assetId })),
  searched: ({ code, name, make, model, serial }) => [code, name, make, model, serial],
  filters: {
    top: ({ parentId }, top) => (parentId === null) === top,
    withinId: (asset, id) => lineageOf(asset).includes(id),
  },
  hit: ({ code, name, serial }) => ({ type: 'asset', label: `${code} ${name}`, detail: serial }),
});

/** From the top of its tree down to itself. */
export function lineageOf({ id, ancestors }: Asset): string[] {
  return [...ancestors.map((ancestor) => ancestor.id), id];
}

export function isOnOrUnder({ assetId }: { assetId: string }, topId: string, copy: CopyView): boolean {
  const asset = copy.find(keptAssets, assetId);
  return asset !== undefined && lineageOf(asset).includes(topId);
}

export const keptMeters = keptList({
  name: 'meters',
  ...meters,
  collect: (reader) => gather(reader.vessels, ({ assetId }) => reader.list(meters.list, { withinId: assetId })),
  searched: ({ name, assetCode, assetName }) => [name, assetCode, assetName],
  filters: {
    withinId: isOnOrUnder,
    servingId: ({ assetId }, id, copy) => lineageOf(copy.get(keptAssets, id)).includes(assetId),
    held: ({ heldCount }, held) => heldCount > 0 === held,
  },
  sorts: { asset: ({ assetCode }) => assetCode },
  hit: ({ name, assetName }) => ({ type: 'meter', label: `${name} of ${assetName}` }),
});

/** A device's readings come by the minute, and would be most of what travels, so only people's are kept. */
export const keptReadings = keptList({
  name: 'meter-readings',
  list: meters.readings,
  async collect(reader) {
    const readByHand = (await reader.rows(keptMeters)).filter(
      ({ follows, deviceId, readAt }) => readAt && !follows && !deviceId,
    );
    return gather(readByHand, ({ id }) => reader.list(meters.readings, { id, limit: READINGS_KEPT }));
  },
  filters: { id: ({ meterId }, id) => meterId === id },
});

export const keptWork = keptDocuments({
  name: 'work-orders',
  ...workOrders,
  collect: (reader) =>
    gather(reader.vessels, async ({ assetId: withinId }) => [
      ...(await reader.list(workOrders.list, { withinId, unfinished: true })),
      ...(await reader.list(workOrders.list, {
        withinId,
        unfinished: false,
        sort: '-workedAt',
        limit: WORK_DONE_KEPT,
      })),
    ]),
  present(stored, copy) {
    const order = { ...stored, meterLifetime: copy.find(keptMeters, stored.meterId)?.lifetime ?? stored.meterLifetime };
    return { ...order, overdue: isOverdue(order, copy.today) };
  },
  searched: ({ number, title, assetCode, assetName }) => [number, title, assetCode, assetName],
  filters: {
    withinId: (order, id, copy) => order.aboardId === id || isOnOrUnder(order, id, copy),
    assigneeId: ({ assignee }, id) => assignee?.id === id,
    unfinished: ({ status }, unfinished) => UNFINISHED.includes(status) === unfinished,
    mine: ({ assignee }, mine, { profile }) => !mine || assignee?.id === profile.id,
    toApprove: ({ actions }, wanted) => !wanted || actions.includes('sign-off') || actions.includes('approve-deferral'),
    from: ({ plannedOn }, from) => plannedOn >= from,
    to: ({ plannedOn }, to) => plannedOn <= to,
  },
  sorts: { workedAt: ({ isHistory, completedAt, updatedAt }) => (isHistory ? completedAt : null) ?? updatedAt },
  hit: ({ number, title, assetName }) => ({ type: 'work-order', label: number, detail: `${title}, ${assetName}` }),
});

function stateOf(schedule: PmSchedule, copy: CopyView): PmSchedule['state'] {
  if (!schedule.active) return 'ended';
  const order = copy.find(keptWork, schedule.workOrderId);
  if (order && order.completedAt === null)
    return order.overdue ? 'overdue' : schedule.state === 'deferred' ? 'deferred' : 'due';

  const now = { on: copy.today, reading: schedule.meterLifetime };
  if (isPastDue({ dueOn: schedule.nextDueOn, dueReading: schedule.nextDueReading }, now)) return 'overdue';
  return isDue(schedule, now) ? 'due' : 'planned';
}

/** Work falls due aboard by the date or by a reading, although shore has raised no order for it. */
export const keptSchedules = keptDocuments({
  name: 'pm-schedules',
  ...pmSchedules,
  collect: (reader) =>
    gather(reader.vessels, ({ assetId }) => reader.list(pmSchedules.list, { withinId: assetId, active: true })),
  present(stored, copy) {
    const schedule = {
      ...stored,
      meterLifetime: copy.find(keptMeters, stored.meterId)?.lifetime ?? stored.meterLifetime,
    };
    const mayRaise = schedule.workOrderId === null && holds(copy.profile, 'work-order.write');
    const actions = [...schedule.actions.filter((verb) => verb !== 'raise'), ...(mayRaise ? ['raise'] : [])];
    return { ...schedule, state: stateOf(schedule, copy), actions };
  },
  searched: ({ title, assetCode, assetName }) => [title, assetCode, assetName],
  filters: { withinId: isOnOrUnder, due: ({ state }, due) => (state !== 'planned') === due },
  sorts: {
    due: ({ state, forecastOn }) => `${state === 'planned' ? 'later' : 'due'} ${forecastOn ?? FOR_EVER}`,
    asset: ({ assetCode }) => assetCode,
  },
  hit: ({ title, assetName, assetCode }) => ({
    type: 'pm-schedule',
    label: `${title} of ${assetName}`,
    detail: assetCode,
  }),
});

export const keptMaintainers = keptList({
  name: 'maintainers',
  list: assets.people,
  collect: (reader) => reader.list(assets.people, { maintainers: true }),
  searched: ({ name }) => [name],
  filters: { maintainers: () => true },
});

export const keptFitnessCertificates = keptList({
  name: 'fitness-certificates',
  ...fitnessCertificates,
  collect: (reader) =>
    gather(reader.vessels, ({ assetId }) =>
      reader.list(fitnessCertificates.list, { withinId: assetId, view: 'current' }),
    ),
  present: lapsedAboard,
  searched: ({ type, assetCode, assetName }) => [type, assetCode, assetName],
  filters: { withinId: isOnOrUnder, view: ({ status }, view) => view === 'current' || status === view },
  sorts: { expiresOn: ({ expiresOn }) => expiresOn ?? FOR_EVER },
});
