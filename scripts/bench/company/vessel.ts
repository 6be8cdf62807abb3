import {
  assignments,
  certificateTypes,
  crew,
  crewDocuments,
  insurancePolicies,
  permits,
  ranks,
  restHours,
  shipCertificates,
  shipCertificateTypes,
  type Vessel,
  vessels,
} from '@fairlead/contracts';
import { upTo } from '../timing';
import type { User } from '../user';
import { type Company, daysAgo, nth, shippedId, SLICE } from './company';
import { inFirstSlice } from './copier';
import { makeAll } from './progress';

const TRIP_DAYS = 42;
const TRIPS = 8;
const PAPERS = ['MEDICAL', 'BST', 'PASSPORT'];
const DAY_WORK = [{ from: '07:00', to: '17:00' }];
/** Cover and papers run from before the history until well after today. */
const [VALID_FROM, VALID_TO] = [daysAgo(740), daysAgo(-300)];

/** Each post has two holders, who take turns. */
async function enterSeafarer(admin: User, vessel: Vessel, rankId: string, index: number): Promise<void> {
  const named = { code: inFirstSlice('S', index), firstName: 'Seafarer', lastName: inFirstSlice('', index) };
  const { id: crewId } = await admin.call(crew.create, { ...named, rankId, divisionId: vessel.divisionId });
  for (const code of PAPERS) {
    const typeId = await shippedId(admin, certificateTypes.list, code);
    await admin.call(crewDocuments.create, { crewId, typeId, issuedOn: VALID_FROM, printedExpiry: VALID_TO });
  }

  const isAboard = index % 2 === 0;
  for (const trip of upTo(TRIPS).reverse()) {
    const joined = TRIP_DAYS * (2 * trip + (isAboard ? 0.5 : 1.5));
    const days = { startsOn: daysAgo(joined), endsOn: daysAgo(joined - TRIP_DAYS) };
    const status = isAboard && trip === 0 ? 'signed-on' : 'signed-off';
    await admin.call(assignments.create, { crewId, vesselId: vessel.id, ...days, status });
  }
  if (!isAboard) return;
  const days = upTo(TRIP_DAYS / 2).map((day) => ({ date: daysAgo(day + 1), work: DAY_WORK }));
  await admin.call(restHours.recordDays, { id: crewId, days });
}

/** A slice's one vessel, with her papers, her crew and her permits. */
export async function makeVessel({ admin, divisionIds }: Company): Promise<Vessel> {
  const named = { code: inFirstSlice('MV', 0), name: inFirstSlice('Vessel ', 0) };
  const vessel = await admin.call(vessels.create, { ...named, divisionId: nth(divisionIds, 1) });
  const rankId = await shippedId(admin, ranks.list, 'AB');
  await admin.call(vessels.setManning, { id: vessel.id, posts: upTo(SLICE.crew / 2).map(() => ({ rankId })) });

  await admin.call(insurancePolicies.create, {
    number: inFirstSlice('HM', 0),
    insurer: 'Mutual',
    kind: 'hull-and-machinery',
    startsOn: VALID_FROM,
    endsOn: VALID_TO,
    assetIds: [vessel.assetId],
  });
  for (const code of ['REGISTRY', 'OPERATING']) {
    const typeId = await shippedId(admin, shipCertificateTypes.list, code);
    await admin.call(shipCertificates.create, {
      vesselId: vessel.id,
      typeId,
      issuedOn: VALID_FROM,
      expiresOn: VALID_TO,
    });
  }

  await makeAll('crew', SLICE.crew, (index) => enterSeafarer(admin, vessel, rankId, index), 1);
  await makeAll('permits', SLICE.permits, (index) =>
    admin.call(permits.create, {
      vesselId: vessel.id,
      kind: 'aloft',
      title: inFirstSlice('Lamp ', index),
      location: 'Mast',
    }),
  );
  return vessel;
}
