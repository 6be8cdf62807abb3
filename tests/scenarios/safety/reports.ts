import {
  audit,
  documents,
  nonConformities,
  notifications,
  readsNeededFor,
  recordSearch,
  roles,
  safetyFigures,
  safetyLessons,
  safetyReports,
  timeline,
} from '@fairlead/contracts';
import { eventually, inDays, inParallel, Mailbox } from '@fairlead/testing';

import { tablesHolding } from '../stored-text';
import { refusal } from '../marine/port';
import { admin, ashore, fitter, given, inboxOf, sea } from './set-up';

const { create, addPhoto, update, get, list, close, sendLesson, withdraw } = safetyReports;

describe('a safety report', () => {
  test('takes only a title and a vessel, from anyone', async () => {
    const [vessel, clerk] = [await sea.vessel(), await given.member('accountant')];
    expect(await clerk.call(create, { vesselId: vessel.id, title: 'Slipped' })).toMatchObject({
      kind: 'near-miss',
      serious: false,
      reportedBy: { id: clerk.id },
    });
  });

  test('that is serious is told at once to the designated person, and no other is', async () => {
    const { id: vesselId, name } = await sea.vessel();
    for (const report of [{ kind: 'hazard' }, { kind: 'damage', serious: true }, { kind: 'pollution', serious: false }])
      await fitter.call(create, { vesselId, title: 'It', ...report });
    await eventually(async () =>
      expect((await inboxOf(ashore)).filter((title) => title.endsWith(name)).sort()).toEqual([
        `Damage reported on ${name}`,
        `Pollution reported on ${name}`,
      ]),
    );
    await eventually(async () =>
      expect(JSON.stringify(await Mailbox.of(given.product).sentTo(ashore.email))).toContain(
        `Pollution reported on ${name}`,
      ),
    );
  });

  test('of an injury is told to a designated person whose role was made for that alone', async () => {
    const permissions = ['safety.oversee', ...readsNeededFor('safety.oversee')];
    const { key } = await admin.call(roles.create, { name: 'Designated person', permissions });
    const [designated, vessel] = [await given.member(key), await sea.vessel()];
    await fitter.call(create, { vesselId: vessel.id, kind: 'injury', title: 'Fell' });
    await eventually(async () => expect(await inboxOf(designated)).toContain(`Injury reported on ${vessel.name}`));
  });

  test("does not tell the trail who looked at its photo, unless that is an injury's", async () => {
    const { id: vesselId } = await sea.vessel();
    const readers = [];
    for (const kind of ['hazard', 'injury']) {
      const { id } = await ashore.call(create, { vesselId, kind, title: 'It', anonymous: true });
      await ashore.upload(addPhoto, { id }, 'a picture');
      const [photo] = await ashore.all(documents.list, { recordId: id });
      await (await ashore.fetch((await ashore.call(documents.link, { id: photo.id, preview: true })).url)).text();
      const events = await given.product.eventsOf('records');
      readers.push(events.find(({ record, action }) => record.id === photo.id && action === 'previewed').actor.name);
    }
    expect(readers).toEqual(['Anonymous', ashore.session.user.name]);
  });

  test('that is anonymous names nobody: in no answer, event, trail, photo, notice, export, key or log', async () => {
    const [vessel, reporter] = [await sea.vessel(), await given.member('storekeeper')];
    const names = [reporter.id, reporter.email, reporter.session.user.name];
    const mentions = async () => ({
      tables: await tablesHolding(given.product, names),
      inLog: given.product.log.split(reporter.id).length,
    });
    await eventually(async () =>
      expect((await admin.call(audit.list, { userId: reporter.id })).total).toBeGreaterThan(0),
    );
    const before = await mentions();

    const draft = { vesselId: vessel.id, kind: 'pollution', title: 'Bilge pumped overboard', anonymous: true } as const;
    const report = await reporter.call(create, draft, 'the key');
    expect(await reporter.call(create, draft, 'the key')).toEqual(report);
    await reporter.upload(addPhoto, { id: report.id }, 'a picture', 'the photo');

    const history = await eventually(async () => {
      const { items } = await admin.call(timeline.list, { id: report.id });
      expect(items.map(({ action }) => action).sort()).toEqual(['filed', 'uploaded']);
      expect(await inboxOf(ashore)).toContain(`Pollution reported on ${vessel.name}`);
      return items;
    });
    const [photo] = await admin.all(documents.list, { recordId: report.id });
    const shown = JSON.stringify([
      report,
      history,
      await admin.call(documents.get, photo),
      await ashore.all(notifications.list, {}),
      await given.product.eventsOf('marine'),
      await given.product.eventsOf('records'),
      await (await admin.fetch('/safety-reports?format=csv')).text(),
    ]);
    expect(names.filter((name) => shown.includes(name))).toEqual([]);
    expect(await mentions()).toEqual(before);
    expect(await admin.all(audit.list, { userId: reporter.id })).not.toContainEqual(
      expect.objectContaining({ recordId: report.id }),
    );

    // The log has the request, but nothing by which to follow it.
    const logged = given.product.log
      .split('\n')
      .filter((line) => line.includes('safety-report.create') || line.includes('POST /api/v1/safety-reports"'));
    expect(logged.length).toBeGreaterThan(1);
    expect(logged.filter((line) => /callerId|requestId/.test(line))).toEqual([]);
    expect(await refusal(reporter.call(create, { ...draft, kind: 'injury', injuredName: 'The cook' }))).toBe(
      '422 anonymous-report',
    );
  });

  test('of an injury shows its details, history and photos only to those who may see them', async () => {
    const { id: vesselId } = await sea.vessel();
    const reporter = await given.member('storekeeper');
    const injury = {
      kind: 'injury',
      title: 'Ola broke a wrist',
      description: 'On the ladder',
      injuredName: 'Ola',
      injuryOutcome: 'lost-time',
    } as const;
    const { id } = await reporter.call(create, { vesselId, ...injury });
    await reporter.upload(addPhoto, { id }, 'a picture');
    await eventually(async () => expect((await ashore.call(recordSearch.find, { q: 'wrist' })).total).toBe(1));

    for (const member of [ashore, reporter]) expect(await member.call(get, { id })).toMatchObject(injury);
    expect(await ashore.all(documents.list, { recordId: id })).toHaveLength(1);
    expect(await fitter.call(get, { id })).toMatchObject({
      restricted: true,
      title: 'Injury',
      description: null,
      injuredName: null,
      injuryOutcome: null,
      reportedBy: null,
    });
    expect([
      await fitter.all(list, { q: 'wrist' }),
      await fitter.all(documents.list, { recordId: id }),
      (await fitter.call(recordSearch.find, { q: 'wrist' })).items,
    ]).toEqual([[], [], []]);
    expect(await (await fitter.fetch('/safety-reports?format=csv')).text()).not.toMatch(/Ola|ladder/);
    expect(await refusal(fitter.call(timeline.list, { id }))).toBe('404 not-found');
    expect(await refusal(fitter.call(update, { id, kind: 'hazard' }))).toBe('403 forbidden');
  });

  test('is investigated, raises actions, and sends the fleet its lesson alone', async () => {
    const [vessel, other] = [await sea.vessel(), await sea.vessel()];
    const elsewhere = await given.member('master', [], [other.assetId]);
    const { id, number } = await fitter.call(create, {
      vesselId: vessel.id,
      kind: 'damage',
      serious: true,
      title: 'Hit the quay',
    });
    expect(await refusal(ashore.call(close, { id }))).toBe('422 cause-required');
    await ashore.call(update, { id, immediateCause: 'Late astern', rootCause: 'No handover' });
    expect(
      await ashore.call(nonConformities.create, {
        reportId: id,
        source: 'report',
        grade: 'minor',
        title: 'Write a handover',
      }),
    ).toMatchObject({ vesselId: vessel.id, origin: { label: number }, dueOn: inDays(30) });
    for (const lesson of ['Hand over', 'Hand over aloud'])
      await ashore.call(sendLesson, { id, title: 'Berthing', lesson });
    expect(await ashore.call(close, { id })).toMatchObject({ status: 'closed' });

    expect(await elsewhere.all(safetyLessons.list, {})).toMatchObject([
      { title: 'Berthing', lesson: 'Hand over aloud' },
    ]);
    expect(await refusal(elsewhere.call(get, { id }))).toBe('404 not-found');
    await eventually(async () => expect(await inboxOf(elsewhere)).toContain('A lesson for the fleet: Berthing'));
  });

  test('one lost-time injury in 175,200 hours aboard is 5.71 for each million', async () => {
    const vessel = await sea.vessel();
    const year = { from: '2023-01-01', to: '2023-12-31' };
    await inParallel(Array.from({ length: 20 }), 4, async () =>
      sea.trip(await sea.person('AB'), vessel, ['2022-12-20', '2024-01-10'], {
        status: 'signed-off',
        overrideReason: 'From before',
      }),
    );
    const injured = (injuryOutcome, at = '2023-06-01T10:00:00Z') =>
      admin.call(create, { vesselId: vessel.id, kind: 'injury', title: 'Hurt', injuryOutcome, at });
    await Promise.all([
      injured('lost-time'),
      injured('first-aid'),
      injured('medical-treatment'),
      injured('lost-time', '2024-01-02T10:00:00Z'),
    ]);
    await admin.call(withdraw, { id: (await injured('lost-time')).id, reason: 'Filed twice' });

    expect((await admin.call(safetyFigures.rates, { ...year, vesselId: vessel.id })).totals).toMatchObject({
      exposureHours: 175_200,
      injuries: 3,
      lostTime: 1,
      lostTimeRate: '5.71',
      recordableRate: '11.42',
    });
  });
});
