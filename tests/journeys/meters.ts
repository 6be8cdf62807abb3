import { meters, pages } from '@fairlead/contracts';
import { Fleet, hoursAgo } from '@fairlead/testing';
import { fill, press, sendDialog } from '../browser/steps';
import { journey } from './journey';
import { admin, given, page, shop, stored } from './set-up';
import { inDialog, row, soonStored } from './steps';

const { create, update, read, correct, discard, replace, acceptAsReset, discardHeld } = meters;

const reading = (dial) => page.getByRole('row').filter({ has: page.getByRole('cell', { name: dial, exact: true }) });

journey(
  'a meter is added, renamed and read, its readings are put right, and its dial is replaced',
  [create, update, read, correct, discard, replace],
  async () => {
    const asset = await shop.asset();
    await page.goto(pages.asset(asset.id));
    await inDialog('Add meter', { 'Digits on the meter': '5', 'Run before': '1000' });
    const [meter] = await admin.all(meters.list, { assetId: asset.id });
    expect(meter).toMatchObject({ name: 'Running hours', unit: 'h', digits: 5 });

    await page.goto(pages.meter(meter.id));
    await inDialog('Edit', { Name: 'Engine hours' }, 'Save');
    await inDialog('Read', { 'The meter shows': '600', 'Read at': hoursAgo(240).slice(0, 16) }, 'Record reading');
    await inDialog('Read', { 'The meter shows': '680', 'Read at': hoursAgo(120).slice(0, 16) }, 'Record reading');
    expect(await stored(meters, meter)).toMatchObject({ name: 'Engine hours', dial: '680', lifetime: '1680' });

    await press(reading('680'), 'Correct');
    await fill(page, { 'The meter showed': '650', Reason: 'Misread' });
    await sendDialog(page, 'Correct reading');
    expect(await stored(meters, meter)).toMatchObject({ dial: '650', lifetime: '1650' });
    await press(reading('650'), 'Strike out');
    await sendDialog(page, 'Strike out');
    expect(await stored(meters, meter)).toMatchObject({ dial: '600', lifetime: '1600' });

    await inDialog(
      'Replace meter',
      { 'The old meter ended at': '700', 'The new meter began at': '5' },
      'Record replacement',
    );
    expect(await stored(meters, meter)).toMatchObject({ dial: '5', lifetime: '1700' });
  },
);

journey(
  "a device's fall is taken as a reset, and a later one is struck out",
  [acceptAsReset, discardHeld],
  async () => {
    const fleet = new Fleet(given);
    const { id: assetId } = await shop.asset();
    const logger = await fleet.logger({ assetId });
    const meter = await shop.hourMeter({ assetId, deviceId: logger.id, key: 'hours' });
    async function sends(hours, hoursBack, expected) {
      await logger.publishes({ ts: Date.parse(hoursAgo(hoursBack)), values: { hours } });
      await soonStored(meters, meter, expected);
    }

    try {
      await sends(5000, 40, { lifetime: '5000' });
      await sends(10, 30, { heldCount: 1 });
      await page.goto(pages.meter(meter.id));
      await press(row('Held'), 'Reset');
      await sendDialog(page, 'Accept as a reset');
      expect(await stored(meters, meter)).toMatchObject({ dial: '10', heldCount: 0 });

      await sends(2, 20, { heldCount: 1 });
      await inDialog('Strike out all held');
      expect(await stored(meters, meter)).toMatchObject({ dial: '10', heldCount: 0 });
      expect(await admin.all(meters.readings, { id: meter.id, status: 'discarded' })).toMatchObject([{ value: '2' }]);
    } finally {
      await fleet.disconnect();
    }
  },
);
