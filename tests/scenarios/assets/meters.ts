import { meters } from '@fairlead/contracts';
import { hoursAgo } from '@fairlead/testing';
import { admin, lifetimeOf, refusal, shop } from './set-up';

describe('a meter', () => {
  test('runs on through a rollover', async () => {
    const meter = await shop.hourMeter({ digits: 5 });
    await shop.reads(meter, '99990', 30);

    expect(await shop.reads(meter, '14')).toMatchObject({ value: '14', lifetime: '100014' });
    expect(await admin.call(meters.get, { id: meter.id })).toMatchObject({ dial: '14', dailyRate: '19.2' });
  });

  test('that ended at 12,480 and whose replacement shows 35 has run 12,515', async () => {
    const meter = await shop.hourMeter();
    await shop.reads(meter, '12400', 200);
    await expect(shop.reads(meter, '35')).rejects.toMatchObject(refusal('reading-fell'));

    await admin.call(meters.replace, { id: meter.id, finalValue: '12480', at: hoursAgo(48) });
    expect(await shop.reads(meter, '35')).toMatchObject({ lifetime: '12515' });
  });

  test('gains no more than the time that passed, and a back-dated reading must fit both neighbours', async () => {
    const meter = await shop.hourMeter();
    await shop.reads(meter, '5000', 24);
    await expect(shop.reads(meter, '5030')).rejects.toMatchObject(refusal('reading-too-fast'));
    await shop.reads(meter, '5020');

    await expect(shop.reads(meter, '5002', 12)).rejects.toMatchObject(refusal('reading-too-fast'));
    await expect(shop.reads(meter, '5021', 2)).rejects.toMatchObject(refusal('reading-fell'));
    await expect(shop.reads(meter, '5021', -2)).rejects.toMatchObject(refusal('future-date'));
    expect(await shop.reads(meter, '5010', 12)).toMatchObject({ lifetime: '5010' });
    expect(await lifetimeOf(meter)).toBe('5020');
  });

  test('is put right by correcting or striking out a reading', async () => {
    const meter = await shop.hourMeter();
    await shop.reads(meter, '100', 900);
    const wrong = await shop.reads(meter, '810', 100);
    const correct = (value) => admin.call(meters.correct, { id: meter.id, readingId: wrong.id, value, reason: 'Typo' });

    await expect(correct('80')).rejects.toMatchObject(refusal('reading-fell'));
    expect(await correct('180')).toMatchObject({ lifetime: '180' });
    expect(await admin.call(meters.discard, { id: meter.id, readingId: wrong.id })).toMatchObject({ lifetime: '100' });
  });

  test('whose replacement is corrected moves every total after it', async () => {
    const meter = await shop.hourMeter();
    await shop.reads(meter, '12400', 200);
    await admin.call(meters.replace, { id: meter.id, finalValue: '12408', at: hoursAgo(48) });
    await shop.reads(meter, '35');
    const [, { id: readingId }] = (await admin.call(meters.readings, { id: meter.id })).items;

    const correction = { id: meter.id, readingId, value: '0', finalValue: '12480', reason: 'Typo' };
    expect(await admin.call(meters.correct, correction)).toMatchObject({ lifetime: '12515' });
  });
});
