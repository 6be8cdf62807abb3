import {
  assetCategories,
  assetImport,
  assets,
  certificateTypes,
  meters,
  ranks,
  shipCertificateImport,
  siteImport,
  vessels,
} from '@fairlead/contracts';
import { after, clock } from '@fairlead/service-kit';
import type { Api, Row } from '../../simulator/api';
import { Chance } from '../chance';
import type { Diary } from '../diary';
import { engines } from '../facts/engines';
import { equipmentOf, LIFERAFTS, LIFTING, shorePlant } from '../facts/equipment';
import { type Craft, fleet, pontoon, ships, UNLICENSED } from '../facts/fleet';
import { type Ids, idsOf, listedIds, type Masters, type Sample } from '../sample';
import { runningHoursOf } from '../voyages';

export const BASE_SITE = 'HAVEN';

const CLASS_SOCIETY = 'Loadline Register';
const FLAG_STATE = 'Sample Shipping Inspectorate';
const OFFICERS = ['MASTER', 'MATE', 'CE', '2E', 'EOOW'];

async function enterVessels(admin: Api, division: Ids): Promise<void> {
  const [rank, certificate] = [await listedIds(admin, ranks.list), await listedIds(admin, certificateTypes.list)];

  for (const [index, craft] of fleet.entries()) {
    const ship = ships.find(({ code }) => code === craft.code);
    const [lengthMetres, breadthMetres, draughtMetres] = craft.size.map(String);
    const { id } = await admin.call(vessels.create, {
      code: craft.code,
      name: craft.name,
      type: craft.type,
      divisionId: division(craft.division),
      flag: 'Netherlands',
      homePort: 'Marram Haven',
      classSociety: CLASS_SOCIETY,
      yearBuilt: craft.built,
      lengthMetres,
      breadthMetres,
      draughtMetres,
      grossTonnage: String(craft.grossTonnage),
      // No country has these call signs and numbers.
      ...(ship && { callSign: `QX${ship.code}`, mmsi: `10000010${index}` }),
      powerKw: ship && String(2 * engines[ship.engine].powerKw),
    });
    const posts = (ship?.posts ?? []).map((code) => ({
      rankId: rank(code),
      certificateTypeId: OFFICERS.includes(code) ? certificate(`COC-${code}`) : null,
    }));
    await admin.call(vessels.setManning, { id, posts, unmanned: !ship });
  }
}

export async function enterFleet(
  admin: Api,
  diary: Diary,
  division: Ids,
): Promise<Pick<Masters, 'vessel' | 'asset' | 'meter'>> {
  await admin.import(siteImport, [
    { code: BASE_SITE, name: 'Marram Haven base', address: 'Fictiekade 12, Marram Haven' },
    { code: 'NORTH', name: 'North pontoon', address: 'Verzonnen Steiger 3, Nergenshaven' },
  ]);
  for (const category of [LIFTING, LIFERAFTS]) await admin.call(assetCategories.create, category);
  await enterVessels(admin, division);

  const hulls = fleet.map(({ code, name, built, cost }) => ({
    code,
    name,
    purchasedOn: `${built}-05-01`,
    purchaseCost: cost,
    residualValue: cost / 10,
    usefulLifeYears: 25,
  }));
  const ashore = shorePlant.map((plant) => ({ ...plant, siteCode: BASE_SITE, purchasedOn: diary.date(-2100) }));
  await admin.import(assetImport, hulls);
  await admin.import(assetImport, [...ships.flatMap(equipmentOf), ...ashore]);
  const asset = await listedIds(admin, assets.list);

  const hourMeters = [];
  for (const ship of ships) {
    const { id } = await admin.call(meters.create, { assetId: asset(ship.code), name: 'Running hours', unit: 'h' });
    await admin.call(meters.read, { id, value: runningHoursOf(ship, diary, clock.now()) });
    hourMeters.push({ id, code: ship.code });
  }
  return { asset, vessel: await listedIds(admin, vessels.list), meter: idsOf(hourMeters) };
}

/** One vessel's next survey window is open. The rest had theirs some months ago. */
function statutoryPapersOf(craft: Craft, diary: Diary): Row[] {
  const index = fleet.indexOf(craft);
  const nextAnniversary = index === 1 ? 30 : 110 + 30 * index;
  const expiresOn = after(diary.date(nextAnniversary), { years: 1 + (index % 2) });
  const [first, second, ...later] = [4, 3, 2, 1]
    .map((years) => after(expiresOn, { years: -years, days: -18 }))
    .filter((date) => date < diary.date(0));

  const types = craft === pontoon ? ['CLASS', 'LOADLINE'] : ['CLASS', 'LOADLINE', 'SAFEQ', 'RADIO', 'IOPP'];
  return types.map((typeCode) => {
    const hasIntermediate = !['LOADLINE', 'RADIO'].includes(typeCode);
    return {
      typeCode,
      authority: typeCode === 'CLASS' ? CLASS_SOCIETY : FLAG_STATE,
      issuedOn: after(expiresOn, { years: -5 }),
      expiresOn,
      annualSurveys: [first, ...(hasIntermediate ? [] : [second]), ...later].join(', '),
      intermediateSurvey: hasIntermediate ? second : undefined,
    };
  });
}

function licencesOf(craft: Craft, diary: Diary): Row[] {
  const expiresIn = craft.code === UNLICENSED ? -6 : 100 + 33 * fleet.indexOf(craft);
  return [expiresIn - 365, expiresIn].map((last) => ({
    typeCode: 'OPERATING',
    authority: FLAG_STATE,
    issuedOn: diary.date(last - 364),
    expiresOn: diary.date(last),
  }));
}

export async function enterShipPapers({ crewing, diary }: Sample): Promise<void> {
  const rows = fleet.flatMap((craft) => {
    const chance = new Chance('papers', craft.code);
    const registry = {
      typeCode: 'REGISTRY',
      authority: FLAG_STATE,
      issuedOn: `${craft.built}-05-01`,
      neverExpires: 'yes',
    };
    return [registry, ...statutoryPapersOf(craft, diary), ...licencesOf(craft, diary)].map((paper) => ({
      ...paper,
      vesselCode: craft.code,
      number: `${craft.code}-${chance.between(10_000, 99_999)}`,
    }));
  });
  await crewing.import(shipCertificateImport, rows);
}
