import { attaching, documents } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { admin, given, shop } from './set-up';

test('a file is matched by its name, its folder or its listed record, among those in reach', async () => {
  const [engine, pump] = [
    await shop.asset({ code: 'DG1', name: 'Generator' }),
    await shop.asset({ code: 'DG1-2', name: 'Pump' }),
  ];
  const files = [
    ...['dg1 manual.pdf', 'DG1-2_seal.pdf', 'Scans/DG1/0001.jpg', 'DG10.pdf'].map((path) => ({ path, size: 4 })),
    { path: 'DG1.pdf', size: 4, record: 'DG1-2' },
  ];
  const recordsFor = async (member) =>
    (await member.call(attaching.match, { recordType: 'asset', files })).matches.map(({ record }) => record?.id);

  await eventually(async () =>
    expect(await recordsFor(admin)).toEqual([engine.id, pump.id, engine.id, undefined, pump.id]),
  );
  const stranger = await given.member('maintainer', [(await given.division()).id]);
  expect((await recordsFor(stranger)).filter(Boolean)).toEqual([]);
});

test('of two files with one name and size, the second is still to attach after an interruption', async () => {
  const { id, code } = await shop.asset();
  await eventually(() => admin.upload(documents.create, { recordId: id, fileName: 'log.txt', title: 'Log' }, '2019'));
  const files = ['2019', '2020', '2019'].map((year) => ({ path: `${code}/${year}/log.txt`, size: 4 }));
  expect((await admin.call(attaching.match, { recordType: 'asset', files })).matches).toMatchObject(
    ['attached', 'found', 'attached'].map((outcome) => ({ outcome })),
  );
});

test('a list may be the sheet that the records came from, with several files in a cell', async () => {
  const read = async (body) =>
    (
      await admin.fetch(`${attaching.readList.path}?recordType=work-order`, {
        method: 'POST',
        headers: { 'content-type': 'text/csv' },
        body,
      })
    ).json();
  expect(await read('Number,Asset,Attachments\n0047,ME1,a.pdf; b.pdf\n0048,ME1,')).toEqual({
    files: [
      { file: 'a.pdf', record: '0047' },
      { file: 'b.pdf', record: '0047' },
    ],
  });
  expect(await read('Number,Asset\n0047,ME1')).toMatchObject({ code: 'missing-columns' });
});
