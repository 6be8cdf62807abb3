import { drillKinds, drills, readiness } from '@fairlead/contracts';
import { after } from '@fairlead/service-kit';
import { eventually, hoursAgo, inDays } from '@fairlead/testing';

import { refusal } from '../marine/port';
import { aboard, admin, calendarOf, fitter, sea } from './set-up';

describe('drills', () => {
  const dueOf = async ({ id }, kind, by = admin) =>
    (await by.call(drills.due, { id })).items.filter((row) => row.kind === kind);
  const hold = (vessel, kind, daysAgo, people) =>
    admin.call(drills.create, {
      vesselId: vessel.id,
      kind,
      at: hoursAgo(24 * daysAgo),
      crewIds: people.map(({ id }) => id),
    });

  test('come with their intervals', async () => {
    const kinds = await admin.all(drillKinds.list, {});
    expect(Object.fromEntries(kinds.map(({ code, everyMonths }) => [code, everyMonths]))).toEqual({
      fire: 1,
      'abandon-ship': 1,
      'enclosed-space-rescue': 2,
      'emergency-steering': 3,
      familiarisation: null,
    });
  });

  test('are due for the vessel and each person, and warn without stopping her', async () => {
    const vessel = await sea.soundVessel(['AB']);
    const [present, absent] = [await aboard(vessel), await aboard(vessel)];
    await hold(vessel, 'fire', 45, [present, absent]);
    const drill = await hold(vessel, 'fire', 3, [present]);
    await hold(vessel, 'familiarisation', 60, [present]);

    const rows = await dueOf(vessel, 'fire');
    expect(rows.find(({ crewId }) => !crewId)).toMatchObject({ afterSailing: true, dueOn: inDays(1), overdue: false });
    expect(rows.filter(({ overdue }) => overdue)).toMatchObject([{ crewId: absent.id }]);
    expect(await dueOf(vessel, 'familiarisation')).toMatchObject([{ crewId: absent.id, overdue: true }]);
    expect(await dueOf(vessel, 'fire', fitter)).toHaveLength(1);

    const { ready, warnings } = await admin.call(readiness.ofVessel, { id: vessel.id });
    expect(ready).toBe(true);
    expect(warnings.map(({ message }) => message)).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^Fire drill is due within 24 hours/),
        'Familiarisation is overdue for 1 of the crew.',
      ]),
    );

    await admin.call(drills.update, { id: drill.id, crewIds: [present.id, absent.id] });
    expect((await dueOf(vessel, 'fire')).filter(({ overdue, afterSailing }) => overdue || afterSailing)).toEqual([]);
  });

  test('put the next on the calendar, whether one is entered late, withdrawn, or its interval changed', async () => {
    const vessel = await sea.vessel();
    const people = [await aboard(vessel)];
    const kind = await admin.call(drillKinds.create, { code: 'overboard', name: 'Person overboard', everyMonths: 3 });
    const [latest, late] = [await hold(vessel, 'overboard', 2, people), await hold(vessel, 'overboard', 20, people)];
    const onCalendar = async () =>
      [...(await calendarOf(latest)), ...(await calendarOf(late))].map(({ expiresOn }) => expiresOn);
    const expectNext = (from, months) =>
      eventually(async () => expect(await onCalendar()).toEqual([after(from.heldOn, { months })]));

    await expectNext(latest, 3);
    await admin.call(drills.withdraw, { id: latest.id, reason: 'Wrong vessel' });
    await expectNext(late, 3);
    await admin.call(drillKinds.update, { id: kind.id, everyMonths: 6 });
    await expectNext(late, 6);
    expect(await refusal(hold(vessel, 'fire', -1, people))).toBe('422 future-time');
  });
});
