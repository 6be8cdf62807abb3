import { assetImport, assets, meterImport, pmScheduleImport, pmSchedules, siteImport } from '@fairlead/contracts';
import { inDays } from '@fairlead/testing';
import { admin } from './set-up';

describe('imports', () => {
  const exported = async (path) => (await admin.fetch(`${path}&format=csv`)).text();

  test('bring in sites, assets, meters and schedules, and their exports come back unchanged', async () => {
    await admin.import(siteImport, 'Code,Name\nYARD,The yard');
    const register =
      'Code;Name;Parent;Site;Criticality;Purchase cost\nTUG-ME;Main engine;tug;;Critical;\nTUG;Tug;;yard;;1200,50';
    expect(await admin.import(assetImport, register)).toMatchObject({ created: 2 });
    await admin.import(meterImport, `Asset,Name,Unit,Reading,Read on\nTUG-ME,Hours,h,1200,${inDays(-3)}`);
    await admin.import(
      pmScheduleImport,
      'Asset,Title,Mode,Every,Period,Meter,Meter interval,Last done reading,Checklist\nTUG-ME,Oil,Floating,6,Months,hours,500,900,Drain | Fill',
    );

    const [tug, engine] = (await admin.call(assets.list, { q: 'TUG' })).items;
    const [{ id }] = (await admin.call(pmSchedules.list, { withinId: tug.id })).items;
    const schedule = await admin.call(pmSchedules.get, { id });
    expect(tug.purchaseCost).toBe('1200.50');
    expect(engine).toMatchObject({ parentId: tug.id, siteName: 'The yard', criticality: 'critical' });
    expect(schedule).toMatchObject({
      nextDueReading: '1400',
      meterLifetime: '1200',
      checklist: [{ text: 'Drain' }, { text: 'Fill' }],
    });

    for (const kind of [assetImport, meterImport, pmScheduleImport]) {
      expect(await admin.import(kind, await exported(`/${kind.name}?withinId=${tug.id}`))).toMatchObject({
        created: 0,
      });
    }
    expect((await admin.call(assets.list, { q: 'TUG' })).items).toEqual([tug, engine]);
    expect(await admin.call(pmSchedules.get, { id })).toEqual(schedule);
  });

  test('name each wrong row, and keep nothing', async () => {
    await expect(
      admin.import(assetImport, 'Code,Name,Parent\nX1,One,X2\nX2,Two,X1\nX3,Three,X9'),
    ).rejects.toMatchObject({
      errors: [
        { row: 3, column: 'Parent' },
        { row: 4, column: 'Parent' },
      ],
    });
    expect((await admin.call(assets.list, { code: 'X1' })).items).toEqual([]);
  });
});
