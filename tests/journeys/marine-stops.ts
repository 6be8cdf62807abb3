import {
  assets,
  assignments,
  fitnessCertificates,
  insurancePolicies,
  pages,
  permits,
  ranks,
  readiness,
  restHours,
  shipCertificates,
} from '@fairlead/contracts';
import { inDays, NARROW, Seafaring } from '@fairlead/testing';
import { field, fill, follow, press, sees, send, sendDialog } from '../browser/steps';
import { journey } from './journey';
import { admin, browsers, given, page } from './set-up';

let sea: Seafaring;
let second;
/** The second person's page, on a phone. */
let phone;

beforeAll(async () => {
  sea = new Seafaring(given);
  second = await given.member('master');
  phone = await browsers.signedIn(second, { viewport: NARROW });
});

const isReady = async ({ id }) => (await admin.call(readiness.ofVessel, { id })).ready;

journey(
  'an overstay shows on both vessels and the hub, and signing off starts on today',
  [assignments.signOff],
  async () => {
    const [first, next] = [await sea.soundVessel([], { code: 'OVER1' }), await sea.soundVessel([], { code: 'OVER2' })];
    const person = await sea.qualified('AB', [], { code: 'OVER1' });
    const { id } = await sea.trip(person, first, [inDays(-20), inDays(-3)], { status: 'signed-on' });
    await sea.trip(person, next, [inDays(0), inDays(9)]);
    for (const [address, words] of [
      [pages.vessel(first.id), `though planned on ${next.name}`],
      [pages.vessel(next.id), 'is still signed on there'],
      ['/dashboard/compliance', 'is still signed on there'],
    ]) {
      await page.goto(address);
      await sees(page, words);
    }

    await page.goto(pages.assignment(id));
    await press(page, 'Sign off');
    await sendDialog(page, 'Sign off');
    expect(await admin.call(assignments.get, { id })).toMatchObject({ status: 'signed-off', endsOn: inDays(0) });
  },
);

journey('signing on to a later trip asks before it cancels an earlier one', [assignments.signOn], async () => {
  const [person, vessel] = [await sea.qualified('AB', [], { code: 'LATER1' }), await sea.vessel({ code: 'LATER1' })];
  const earlier = await sea.trip(person, vessel, [inDays(1), inDays(5)]);
  await page.goto(pages.assignment((await sea.trip(person, vessel, [inDays(20), inDays(30)])).id));
  await press(page, 'Sign on');
  await press(page, 'Sign on');
  await sees(page, `This would cancel ${person.name}'s trip on ${vessel.name}`);
  await page.getByText('Yes, cancel what it names').click();
  await sendDialog(page, 'Sign on');
  expect(await admin.call(assignments.get, { id: earlier.id })).toMatchObject({ status: 'cancelled' });
});

journey('a rank is given its competency', [ranks.update], async () => {
  const { id } = await admin.call(ranks.create, { code: 'SKIP', name: 'Skipper' });
  await page.goto(pages.rank(id));
  await field(page, 'Competency').selectOption({ label: 'Officer of the watch (II/1)' });
  await sendDialog(page, 'Save');
  expect(await admin.call(ranks.get, { id })).toMatchObject({ competencyId: await sea.type('COC-OOW') });
});

journey(
  "a survey outside its window says that it doesn't count, and removing it asks",
  [shipCertificates.recordSurvey, shipCertificates.removeSurvey],
  async () => {
    const { id } = await sea.certificate(await sea.vessel({ code: 'EARLY1' }), 'LOADLINE', { issuedOn: inDays(-30) });
    const surveys = async () => (await admin.call(shipCertificates.get, { id })).surveys;
    await page.goto(pages.shipCertificate(id));
    await press(page, 'Record a survey');
    await sendDialog(page, 'Record the survey');
    await sees(page.getByRole('main'), "It is outside every window, so it doesn't count");

    await press(page, 'Remove');
    await sees(page, /Remove the survey of .*\?/);
    expect(await surveys()).toMatchObject([{ counts: false }]);
    await sendDialog(page, 'Remove the survey');
    expect(await surveys()).toEqual([]);
  },
);

journey(
  'she sails without a withdrawn certificate once a second person agrees',
  [shipCertificates.withdraw, shipCertificates.drop],
  async () => {
    const vessel = await sea.soundVessel([], { code: 'DROP1' });
    const { id } = await sea.certificate(vessel, 'PORT', { issuedOn: inDays(-30), place: 'Leith' });
    await page.goto(pages.shipCertificate(id));
    await press(page, 'Withdraw');
    await fill(page, { Reason: 'She has left Leith' });
    await sendDialog(page, 'Withdraw');
    expect(await isReady(vessel)).toBe(false);

    await phone.goto(pages.shipCertificate(id));
    await press(phone, 'No longer needed');
    await sendDialog(phone, 'No longer needed');
    expect(await isReady(vessel)).toBe(true);
  },
);

journey('so it is with a fitness certificate', [fitnessCertificates.drop], async () => {
  const vessel = await sea.soundVessel([], { code: 'DROP2' });
  const terms = { assetId: vessel.assetId, type: 'Load test', expiresOn: inDays(300) };
  await admin.call(fitnessCertificates.create, { ...terms, issuedOn: inDays(-300) });
  const { id } = await admin.call(fitnessCertificates.create, { ...terms, issuedOn: inDays(-30) });
  await admin.call(fitnessCertificates.withdraw, { id, reason: 'The davit is landed' });
  await expect(admin.call(fitnessCertificates.drop, { id })).rejects.toMatchObject({ code: 'own-request' });
  expect(await isReady(vessel)).toBe(false);

  await phone.goto(pages.fitnessCertificate(id));
  await press(phone, 'No longer needed');
  await sendDialog(phone, 'No longer needed');
  expect(await isReady(vessel)).toBe(true);
});

journey('an untouched renewal asks for its expiry', [fitnessCertificates.renew], async () => {
  const { assetId } = await sea.vessel({ code: 'RENEW1' });
  const { id } = await admin.call(fitnessCertificates.create, {
    assetId,
    type: 'Load test',
    issuedOn: inDays(-300),
    expiresOn: inDays(5),
  });
  await page.goto(`${pages.fitnessCertificate(id)}?renew`);
  await press(page, 'Add renewal');
  await sees(page, 'Give its last day, or say that it never expires');
  await fill(page, { 'Valid through': inDays(365) });
  await send(page, 'Add renewal');
  expect((await admin.all(fitnessCertificates.list, { assetId })).map(({ expiresOn }) => expiresOn)).toEqual([
    inDays(5),
    inDays(365),
  ]);
});

journey('a kind of insurance that has lapsed is dropped by two people', [assets.dropCover], async () => {
  const vessel = await sea.soundVessel([], { code: 'WAR1' });
  const terms = { number: 'WR-1', insurer: 'Mutual', kind: 'war-risks', startsOn: inDays(-90), endsOn: inDays(-5) };
  await admin.call(insurancePolicies.create, { ...terms, assetIds: [vessel.assetId] });
  await page.goto(pages.asset(vessel.assetId));
  await sees(page, 'has no war risks cover');
  await follow(page, 'Papers');
  await press(page, 'Drop a kind');
  await field(page, 'Kind').selectOption('war-risks');
  await fill(page, { Reason: 'She is home again' });
  await sendDialog(page, 'Ask for approval');
  expect(await isReady(vessel)).toBe(false);
  await second.call(assets.approveChange, { id: vessel.assetId });
  expect(await isReady(vessel)).toBe(true);
});

journey(
  'nobody goes in alone unasked, and 16% oxygen fails whatever time it bears',
  [permits.enter, permits.testGas],
  async () => {
    const draft = {
      vesselId: (await sea.vessel({ code: 'GAS1' })).id,
      kind: 'enclosed-entry',
      title: 'Tank',
      attendant: 'The bosun',
    };
    const { id, checklist } = await admin.call(permits.create, draft);
    const toxic = ['Hydrogen sulphide', 'Carbon monoxide'].map((gas) => ({ gas, ppm: '0' }));
    await admin.call(permits.check, { id, answers: checklist.map(() => 'yes') });
    await admin.call(permits.request, { id });
    await second.call(permits.approve, { id });
    await admin.call(permits.testGas, { id, oxygen: '20.9', carbonDioxide: '0', flammable: '0', toxic });
    await admin.call(permits.activate, { id });

    await phone.goto(pages.permit(id));
    await press(phone, 'Let someone in');
    await fill(phone, { Name: 'The fitter' });
    await press(phone, 'Enter');
    await sees(phone, 'The fitter would be alone inside');
    await fill(phone, { 'Goes in with': 'The welder' });
    await sendDialog(phone, 'Enter');

    async function testYesterday(oxygen, time) {
      await press(phone, 'Record a gas test');
      await fill(phone, { 'Oxygen, %': oxygen, 'Taken at': `${inDays(-1)}T${time}` });
      for (const gas of [/^Carbon dioxide/, /^Flammable/, /^Hydrogen/, /^Carbon monoxide/])
        await phone.getByLabel(gas).fill('0');
      await sendDialog(phone, 'Record the test');
    }
    await testYesterday('16', '09:00');
    await sees(phone, 'This test failed');
    await testYesterday('20.9', '08:00');
    await sees(phone, 'This test passed, but lifts nothing');
    expect(await admin.call(permits.get, { id })).toMatchObject({
      status: 'suspended',
      inside: ['The fitter', 'The welder'],
      failedTest: { oxygen: '16' },
    });
  },
);

journey(
  'on a phone the grid stays still, a period is typed, and Fill spares recorded days',
  [restHours.recordDays],
  async () => {
    const { id } = await sea.person('AB', { code: 'REST1' });
    await admin.call(restHours.recordDays, {
      id,
      days: [{ date: '2025-03-02', work: [{ from: '06:00', to: '09:00' }] }],
    });
    const touch = await browsers.signedIn(admin, { viewport: NARROW, hasTouch: true });
    await touch.goto(pages.restHours(id, '2025-03'));

    const cell = touch.getByRole('gridcell', { name: 'Thu 20, 12:00' });
    await cell.evaluate((half) => half.scrollIntoView({ block: 'center', inline: 'center' }));
    const before = await cell.boundingBox();
    await touch.touchscreen.tap(before.x + before.width / 2, before.y + before.height / 2);
    const hours = touch.getByRole('gridcell', { name: '0.5 h' });
    await hours.waitFor();
    expect(await cell.boundingBox()).toEqual(before);
    for (const part of [
      hours,
      touch.getByRole('columnheader', { name: '12', exact: true }),
      touch.getByRole('button', { name: 'Save the hours' }),
    ]) {
      const { x, y, width, height } = await part.boundingBox();
      expect([x >= 0, y >= 0, x + width / 2 <= NARROW.width, y + height <= NARROW.height]).toEqual([
        true,
        true,
        true,
        true,
      ]);
    }

    await field(touch, 'Last day').selectOption('2025-03-03');
    await press(touch, 'Fill');
    await field(touch, 'Day').selectOption('2025-03-04');
    await fill(touch, { From: '22:15', To: '01:00' });
    await press(touch, 'Mark as work');
    await send(touch, 'Save the hours');
    const hoursSaved = async () =>
      (await admin.call(restHours.sheet, { id, month: '2025-03' })).days.slice(0, 5).map(({ workHours }) => workHours);
    expect(await hoursSaved()).toEqual(['8', '3', '8', '1.75', '1']);

    await field(touch, 'Days to fill').selectOption('all');
    await press(touch, 'Fill');
    await send(touch, 'Save the hours');
    expect(await hoursSaved()).toEqual(['8', '8', '8', '1.75', '1']);
  },
);
