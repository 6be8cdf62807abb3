import { compliance, documents, manual, recordSearch, timeline } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';

import { refusal } from '../marine/port';
import { aboard, admin, ashore, fitter, given, sea } from './set-up';

describe('the manual', () => {
  const { create, revise, approve, acknowledge, readers, get } = manual;

  test('is revised, approved by another, and acknowledged afresh by the ranks and vessels that it is for', async () => {
    const [vessel, other] = [await sea.vessel(), await sea.vessel()];
    const [master, stranger] = [
      await given.member('master', [], [vessel.assetId]),
      await given.member('master', [], [other.assetId]),
    ];
    const [hand, engineer] = [await aboard(vessel), await aboard(vessel, 'AB', -5, { email: fitter.email })];
    await Promise.all([aboard(vessel, 'COOK'), aboard(other)]);
    const { id } = await ashore.call(create, {
      code: 'SMS-7',
      name: 'Mooring',
      text: 'Stand clear.',
      vesselIds: [vessel.id],
      rankIds: [await sea.rank('AB')],
    });
    const unread = async () =>
      (await ashore.all(readers, { documentId: id, acknowledged: false })).map(({ crewId }) => crewId).sort();
    expect([await refusal(master.call(get, { id })), await refusal(ashore.call(approve, { id }))]).toEqual([
      '404 not-found',
      '403 own-revision',
    ]);

    await admin.call(approve, { id });
    expect(await unread()).toEqual([hand.id, engineer.id].sort());
    expect(await stranger.all(manual.list, {})).toEqual([]);
    expect(await fitter.all(readers, {})).toMatchObject([{ crewId: engineer.id, isCaller: true }]);
    expect(await refusal(fitter.call(acknowledge, { id, revision: 1, crewId: hand.id }))).toBe('403 not-yours');
    await fitter.call(acknowledge, { id, revision: 1 });
    expect(await master.call(acknowledge, { id, revision: 1, crewId: engineer.id })).toMatchObject({
      recordedBy: fitter.session.user.name,
    });
    expect(await unread()).toEqual([hand.id]);
    expect(await admin.all(compliance.findings, { vesselId: vessel.id, q: 'manual' })).toMatchObject([
      { message: expect.stringMatching(/^1 of the crew/) },
    ]);

    const file = await ashore.upload(
      documents.create,
      { recordId: id, fileName: 'plan.pdf', keptAboard: true },
      '%PDF',
    );
    await ashore.call(revise, { id, text: 'Stand well clear.', documentId: file.id });
    expect(await master.call(get, { id })).toMatchObject({
      current: { revision: 1, text: 'Stand clear.' },
      draft: null,
    });
    await admin.call(approve, { id });
    expect(await master.call(get, { id })).toMatchObject({
      current: { revision: 2, file: { fileName: 'plan.pdf' } },
      earlier: [{ revision: 1 }],
    });
    expect(await master.call(manual.revision, { id, revision: 1 })).toMatchObject({ text: 'Stand clear.' });
    await eventually(async () =>
      expect(await master.all(documents.list, { aboardId: vessel.assetId })).toMatchObject([{ id: file.id }]),
    );
    expect(await unread()).toHaveLength(2);
    expect(await refusal(master.call(acknowledge, { id, revision: 1, crewId: hand.id }))).toBe('409 other-revision');
    await expect(given.product.sql('DELETE FROM marine.manual_revisions')).rejects.toThrow('append-only');
  });

  test('keeps a file from its readers until it is approved, and then as it is', async () => {
    const vessel = await sea.vessel();
    const master = await given.member('master', [], [vessel.assetId]);
    const { id } = await admin.call(
      approve,
      await ashore.call(create, { code: 'SMS-8', name: 'Towing', text: 'Slowly.', vesselIds: [vessel.id] }),
    );
    const attach = (fileName, by = ashore) =>
      by.upload(documents.create, { recordId: id, fileName, keptAboard: true }, '%PDF');
    const namesIn = async (filters, by = master) =>
      (await by.all(documents.list, { recordId: id, ...filters })).map(({ fileName }) => fileName).sort();
    const found = async (by) => (await by.call(recordSearch.find, { q: 'hawser' })).total;
    const isAboard = { aboardId: vessel.assetId };

    const first = await attach('hawser.pdf');
    await ashore.call(revise, { id, documentId: first.id });
    await eventually(async () => expect(await found(ashore)).toBe(1));
    expect([await namesIn({}), await namesIn({}, fitter), await namesIn(isAboard, ashore)]).toEqual([[], [], []]);
    expect([await found(master), await found(fitter)]).toEqual([0, 0]);
    expect(JSON.stringify(await master.call(timeline.list, { id }))).not.toContain('hawser');
    expect(await refusal(master.call(documents.link, { id: first.id }))).toBe('404 not-found');
    expect(await refusal(attach('mine.pdf', master))).toBe('403 controlled-document');

    await admin.call(approve, { id });
    await eventually(async () => expect([await namesIn(isAboard), await found(master)]).toEqual([['hawser.pdf'], 1]));
    expect(await admin.call(documents.get, { id: first.id })).toMatchObject({ actions: [] });
    expect([
      await refusal(admin.call(documents.delete, { id: first.id })),
      await refusal(admin.call(documents.update, { id: first.id, recordId: null })),
      await refusal(admin.upload(documents.addVersion, { id: first.id, fileName: 'other.pdf' }, '%PDF')),
    ]).toEqual(Array(3).fill('409 controlled-document'));

    const [second] = [await attach('bridle.pdf'), await attach('never chosen.pdf')];
    await ashore.call(revise, { id, documentId: second.id });
    await ashore.call(documents.delete, { id: second.id });
    await admin.call(approve, { id });
    await eventually(async () => expect(await namesIn(isAboard)).toEqual(['bridle.pdf']));
    expect(await namesIn({})).toEqual(['bridle.pdf', 'hawser.pdf']);
  });
});
