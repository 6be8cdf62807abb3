import {
  assets,
  compliance,
  crewDocuments,
  insurancePolicies,
  readiness,
  shipCertificates,
  vessels,
  workOrders,
} from '@fairlead/contracts';
import fc from 'fast-check';
import { printed } from '../marine/port';
import { causesOn, listedOn } from './day-model';
import { admin, day, master, offsetOf, sea, shop } from './set-up';

const DAYS = Array.from({ length: 31 }, (_, offset) => offset);
const RANGE = { from: day(0), to: day(30) };
const reason = 'As it happened';

const CAUSES = {
  'certificate-expired': 'papers',
  'certificate-missing': 'papers',
  'manning-short': 'manning',
  'document-expired': 'documents',
  'document-missing': 'documents',
  'crew-clash': 'clash',
  uninsured: 'cover',
  'insurance-gap': 'cover',
  'critical-defect': 'equipment',
  'critical-maintenance-overdue': 'equipment',
  'out-of-service': 'equipment',
};

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const oneIn = (odds) => between(1, odds).map((draw) => draw === 1);
const oneOf = (...choices) => between(0, choices.length - 1).map((at) => choices[at]);

/** One that lasts, and a few of any length, so that most days have something in force. */
const term = fc
  .record({ from: between(-20, 15), days: between(10, 70), withdrawn: oneIn(5) })
  .map(({ from, days, withdrawn }) => ({ from, to: from + days, withdrawn }));
const series = (most) =>
  fc
    .uniqueArray(term, { maxLength: most, selector: ({ from }) => from })
    .map((terms) => [...terms, { from: -100, to: 200, withdrawn: false }]);

const policy = fc
  .tuple(term, oneOf('hull-and-machinery', 'protection-and-indemnity'))
  .map(([terms, kind]) => ({ ...terms, kind }));

const vessel = fc.record({
  posts: oneOf(['MATE'], ['MASTER'], ['MASTER', 'MATE']),
  papers: series(3),
  policies: fc
    .tuple(between(15, 60), fc.array(policy, { maxLength: 2 }))
    .map(([to, more]) => [{ kind: 'hull-and-machinery', from: -100, to, withdrawn: false }, ...more]),
  defects: fc.array(
    fc.record({
      critical: oneOf(true, true, false),
      priority: oneOf('urgent', 'high', 'normal'),
      fate: oneOf('open', 'mended', 'deferred', 'deferral asked', 'cancelled', 'cancelling asked'),
      deferredTo: between(1, 15),
    }),
    { maxLength: 2 },
  ),
  outOfService: oneIn(12),
});

/** A first trip that has begun, and the next one planned. */
const trips = fc
  .record({
    status: oneOf('signed-on', 'signed-on', 'planned', 'signed-off'),
    ends: between(-9, 20),
    ashore: between(0, 3),
    first: between(0, 1),
    next: between(0, 1),
  })
  .map(({ status, ends, ashore, first, next }) => {
    const to = status === 'signed-off' ? -Math.abs(ends) : ends;
    return [
      { vessel: first, status, from: -25, to },
      { vessel: next, status: 'planned', from: Math.max(to, 0) + ashore, to: 40 },
    ];
  });

const person = fc
  .record({
    rank: oneOf('MASTER', 'MASTER', 'MATE'),
    post: oneOf('MASTER', 'MATE', 'MATE'),
    competentTo: between(-5, 120),
    medicals: series(1),
    trips,
  })
  .map(({ post, ...facts }) => ({ ...facts, trips: facts.trips.map((trip) => ({ ...trip, post })) }));

const histories = fc.sample(
  fc.record({ vessels: fc.tuple(vessel, vessel), people: fc.tuple(person, person, person) }),
  { seed: 17, numRuns: 12 },
);

/** Leaves the board and the hub with kept results, which the rest of the history must then put out of use. */
function look({ id, name }) {
  return Promise.all([
    admin.call(readiness.board, { q: name, ...RANGE }),
    admin.call(compliance.findings, { vesselId: id }),
  ]);
}

/** All are entered, in no order of their dates, before any is withdrawn. */
async function enterSeries(terms, enter, withdraw) {
  const entered = [];
  for (const each of terms) entered.push({ ...each, id: (await enter(each)).id });
  for (const { id, withdrawn } of entered) if (withdrawn) await admin.call(withdraw, { id, reason });
}

async function enterDefect(assetId, { priority, fate, deferredTo, critical }) {
  const { id, dueOn } = await admin.call(workOrders.reportDefect, { assetId, title: 'Defect', priority });
  if (fate === 'mended') await admin.call(workOrders.complete, { id });
  if (fate.startsWith('defer'))
    await admin.call(workOrders.defer, { id, toDate: day(offsetOf(dueOn) + deferredTo), reason });
  if (fate.startsWith('cancel')) await admin.call(workOrders.cancel, { id, reason });
  if (fate === 'deferred' || (fate === 'cancelled' && critical)) await master.call(workOrders.approveDeferral, { id });
}

async function enterVessel({ posts, papers, policies, defects, outOfService }, name) {
  const made = await sea.vessel({ name });
  const { id, assetId } = made;
  await admin.call(vessels.setManning, {
    id,
    posts: await Promise.all(posts.map(async (code) => ({ rankId: await sea.rank(code) }))),
  });
  await enterSeries(
    papers,
    ({ from, to }) => sea.certificate(made, 'OPERATING', { issuedOn: day(from), expiresOn: day(to) }),
    shipCertificates.withdraw,
  );
  await enterSeries(
    policies,
    ({ kind, from, to }) =>
      admin.call(insurancePolicies.create, {
        number: name,
        insurer: 'Mutual',
        kind,
        startsOn: day(from),
        endsOn: day(to),
        assetIds: [assetId],
      }),
    insurancePolicies.withdraw,
  );
  await look(made);
  const system = await shop.asset({ parentId: assetId });
  const gear = await shop.asset({ parentId: system.id, criticality: 'critical' });
  for (const defect of defects) await enterDefect((defect.critical ? gear : system).id, defect);
  await look(made);
  if (outOfService) await admin.call(assets.update, { id: gear.id, status: 'out-of-service' });
  return made;
}

async function enterPerson({ rank, competentTo, medicals, trips: theirs }, fleet) {
  const made = await sea.qualified(rank, ['MEDICAL', `COC-${rank}`], { firstName: 'Hand' });
  await sea.document(made, `COC-${rank}`, { issuedOn: day(-100), printedExpiry: day(competentTo) });
  await enterSeries(
    medicals,
    ({ from, to }) => sea.document(made, 'MEDICAL', { issuedOn: day(from), printedExpiry: day(to) }),
    crewDocuments.withdraw,
  );
  for (const { vessel: at, status, from, to, post } of theirs) {
    await Promise.all(fleet.map(look));
    await sea.trip(made, fleet[at], [day(from), day(to)], {
      status,
      rankId: await sea.rank(post),
      overrideReason: reason,
    });
  }
  return made;
}

const holds = ({ from, to }, offset) => offsetOf(from) <= offset && offset <= offsetOf(to);
const causesIn = (reasons, offset) =>
  [...new Set(reasons.filter((each) => holds(each, offset)).map(({ code }) => CAUSES[code] ?? code))].sort();

describe('random histories', () => {
  test('hold every cause, and days on which she is ready', () => {
    const days = histories.flatMap((history) =>
      [0, 1].flatMap((at) => DAYS.map((offset) => causesOn(history, at, offset))),
    );
    const alone = days.filter((causes) => causes.length === 1).flat();
    expect(new Set(days.flat())).toEqual(new Set(Object.values(CAUSES)));
    expect(new Set(alone).size).toBeGreaterThanOrEqual(5);
    expect(days.filter((causes) => causes.length === 0).length).toBeGreaterThan(30);
  });

  test.each(histories.map((history, number) => [number, history]))(
    'in number %i, the answer, the board, the hub and the pack agree with a day-by-day model',
    async (number, history) => {
      const fleet = await Promise.all(history.vessels.map((each, at) => enterVessel(each, `History-${number}-${at}`)));
      const crew = await Promise.all(history.people.map((each) => enterPerson(each, fleet)));

      for (const [at, { id, name }] of fleet.entries()) {
        const expected = DAYS.map((offset) => causesOn(history, at, offset));
        const { ready, reasons } = await admin.call(readiness.ofVessel, { id, ...RANGE });
        expect(DAYS.map((offset) => causesIn(reasons, offset))).toEqual(expected);
        expect(ready).toBe(expected.flat().length === 0);

        const [{ notReady }] = (await admin.call(readiness.board, { q: name, ...RANGE })).items;
        expect(DAYS.map((offset) => notReady.some((days) => holds(days, offset)))).toEqual(
          expected.map((causes) => causes.length > 0),
        );

        // The hub has manning for today only, and also shows a clash where it is no more than a warning.
        const found = (await admin.all(compliance.findings, { vesselId: id })).filter(
          ({ code, remedy }) => CAUSES[code] && !remedy.startsWith('Sign off'),
        );
        const onHub = (causes, offset) => causes.filter((cause) => cause !== 'manning' || offset === 0);
        expect(DAYS.map((offset) => onHub(causesIn(found, offset), offset))).toEqual(expected.map(onHub));

        const pack = await printed(admin, compliance.inspectionPack, { id });
        const today = await admin.call(readiness.ofVessel, { id });
        expect(pack).toContain(expected[0].length === 0 ? 'Ready to sail' : 'Not ready to sail');
        expect([causesIn(today.reasons, 0), pack.split('Stops her').length - 1]).toEqual([
          expected[0],
          today.reasons.length,
        ]);
        const wasAboard = (each) =>
          each.trips.some((trip) => trip.vessel === at && trip.status !== 'planned') ||
          listedOn(history, at, 0).some((entry) => entry.person === each);
        expect(crew.map((each) => new RegExp(`${each.name}\\b`).test(pack))).toEqual(history.people.map(wasAboard));
      }
    },
  );
});
