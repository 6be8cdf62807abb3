import { jobLogs, meters, pages, permits, workOrders } from '@fairlead/contracts';
import { hoursAgo, inDays, pick } from '@fairlead/testing';
import { fill, press } from '../browser/steps';
import { admin, sea, shop } from '../journeys/set-up';
import { CHANGE, type PostingForm, totalOf } from './posting-form';
import { colleague } from './set-up';

async function work() {
  const { id } = await colleague.call(workOrders.create, { assetId: (await shop.asset()).id, title: 'Overhaul' });
  return {
    path: `${pages.workOrder(id)}/work`,
    total: async () => totalOf((await admin.call(workOrders.get, { id })).labour, ({ hours }) => hours),
    meanwhile: () => colleague.call(workOrders.update, { id, labour: [{ hours: '1' }] }),
  };
}

/** The figure is the order's title. */
async function raising(path) {
  const asset = await shop.asset();
  return {
    path,
    enter: (page) => pick(page, 'Asset', asset.name),
    total: async () => totalOf(await admin.all(workOrders.list, { assetId: asset.id }), ({ title }) => title),
    meanwhile: () => colleague.call(workOrders.reportDefect, { assetId: asset.id, title: '1' }),
  };
}

export const aboardForms: PostingForm[] = [
  {
    name: 'completed work',
    command: workOrders.complete,
    figure: 'Hours',
    submit: 'Complete work',
    correction: 'Reopen it and send this instead',
    arrange: work,
  },
  {
    name: 'saved progress',
    command: workOrders.update,
    figure: 'Hours',
    submit: 'Save progress',
    correction: 'none needed',
    arrange: work,
  },
  {
    name: 'a defect',
    command: workOrders.reportDefect,
    figure: 'What is wrong',
    submit: 'Report defect',
    correction: CHANGE,
    arrange: () => raising('/dashboard/assets/report-defect'),
  },
  {
    name: 'a new work order',
    command: workOrders.create,
    figure: 'Title',
    submit: 'Raise work order',
    correction: CHANGE,
    arrange: () => raising(pages.workOrder('new')),
  },
  {
    name: 'a meter reading',
    command: meters.read,
    figure: 'The meter shows',
    submit: 'Record reading',
    async arrange() {
      const { id } = await shop.hourMeter();
      return {
        path: pages.meter(id),
        open: (page) => press(page, 'Read'),
        total: async () => totalOf(await admin.all(meters.readings, { id }), ({ value }) => value),
        meanwhile: () => colleague.call(meters.read, { id, value: '1', at: hoursAgo(5) }),
      };
    },
  },
  {
    name: 'a daily log',
    command: jobLogs.create,
    figure: 'Passengers',
    submit: 'Submit log',
    async arrange() {
      const { assetId } = await sea.vessel();
      return {
        path: pages.newJobLog(assetId, inDays(-2)),
        async total() {
          const rows = await admin.all(jobLogs.list, { assetId });
          const logs = await Promise.all(rows.map(({ id }) => admin.call(jobLogs.get, { id })));
          return totalOf(logs, ({ passengers }) => passengers);
        },
        meanwhile: () => colleague.call(jobLogs.create, { assetId, date: inDays(-3), passengers: 1 }),
      };
    },
  },
  {
    name: 'a permit',
    command: permits.create,
    figure: 'Work',
    submit: 'Draft the permit',
    correction: CHANGE,
    async arrange() {
      const { id: vesselId } = await sea.vessel();
      return {
        path: `${pages.permit('new')}?vesselId=${vesselId}`,
        total: async () => totalOf(await admin.all(permits.list, { vesselId }), ({ title }) => title),
        meanwhile: () => colleague.call(permits.create, { vesselId, kind: 'hot-work', title: '1' }),
      };
    },
  },
  {
    name: 'a gas test',
    command: permits.testGas,
    figure: 'Oxygen, %',
    submit: 'Record the test',
    async arrange() {
      const permit = {
        vesselId: (await sea.vessel()).id,
        kind: 'enclosed-entry',
        title: 'Tank',
        attendant: 'The bosun',
      };
      const { id } = await colleague.call(permits.create, permit);
      await colleague.call(permits.request, { id });
      await admin.call(permits.approve, { id });
      return {
        path: pages.permit(id),
        open: (page) => press(page, 'Record a gas test'),
        enter: (page) => fill(page, { Instrument: 'Detector 2' }),
        total: async () => totalOf((await admin.call(permits.get, { id })).gasTests, ({ oxygen }) => oxygen),
        meanwhile: () => colleague.call(permits.testGas, { id, oxygen: '1' }),
      };
    },
  },
];
