import { fitnessCertificates, insurancePolicies } from '@fairlead/contracts';
import { Chance } from '../chance';
import { allDone } from '../diary';
import { shorePlant } from '../facts/equipment';
import { fleet, ships } from '../facts/fleet';
import type { Sample } from '../sample';

const FLEET_VALUE = fleet.reduce((value, { cost }) => value + cost, 0);

const policies = [
  {
    kind: 'hull-and-machinery',
    prefix: 'HM',
    insurer: 'Sheet Anchor Marine',
    endsIn: 190,
    sum: FLEET_VALUE,
    premium: 386_000,
  },
  {
    kind: 'protection-and-indemnity',
    prefix: 'PI',
    insurer: 'Fairweather Mutual',
    endsIn: 47,
    sum: 100e6,
    premium: 142_000,
  },
  { kind: 'equipment', prefix: 'EQ', insurer: 'Sheet Anchor Marine', endsIn: 260, sum: 480_000, premium: 5900 },
] as const;

async function enterInsurance({ accountant, diary, ids }: Sample): Promise<void> {
  for (const { kind, prefix, insurer, endsIn, sum, premium } of policies) {
    const covered = kind === 'equipment' ? shorePlant : fleet;
    const yearTo = (last: number): { number: string; startsOn: string; endsOn: string } => ({
      number: `${prefix}-${diary.time(last - 364).year}-0417`,
      startsOn: diary.date(last - 364),
      endsOn: diary.date(last),
    });
    const earlier = await accountant.call(insurancePolicies.create, {
      ...yearTo(endsIn - 365),
      kind,
      insurer,
      sumInsured: String(sum),
      premium: String(premium * 0.95),
      deductible: kind === 'equipment' ? '1000' : '15000',
      assetIds: covered.map(({ code }) => ids.asset(String(code))),
      insuredValues:
        kind === 'equipment' ? [] : fleet.map(({ code, cost }) => ({ assetId: ids.asset(code), value: String(cost) })),
    });
    const { id } = await accountant.call(insurancePolicies.renew, {
      id: earlier.id,
      ...yearTo(endsIn),
      premium: String(premium),
    });
    if (kind !== 'hull-and-machinery') continue;

    await accountant.call(insurancePolicies.claim, {
      id,
      date: diary.date(-120),
      assetId: ids.asset('GOD'),
      description: 'Bulwark set in by a bulk carrier while berthing',
      status: 'settled',
      claimed: '41800',
      paid: '26800',
    });
    await accountant.call(insurancePolicies.claim, {
      id,
      date: diary.date(-34),
      assetId: ids.asset('TUR'),
      description: 'Propeller fouled by a drifting net',
      claimed: '22400',
    });
  }
}

async function enterFitnessCertificates({ maintainer, diary, ids }: Sample): Promise<void> {
  const certify = async (code: string, type: string, lastDays: number[], validDays: number): Promise<void> => {
    for (const last of lastDays) {
      await maintainer.call(fitnessCertificates.create, {
        assetId: ids.asset(code),
        type,
        authority: type === 'Load test' ? 'Loadline Surveyors' : 'Mayday Safety Supplies',
        number: `T-${new Chance(code, last).between(10_000, 99_999)}`,
        issuedOn: diary.date(last - validDays + 1),
        expiresOn: diary.date(last),
      });
    }
  };
  await allDone([
    ...ships.map(({ code }, index) => certify(`${code}-CRN`, 'Load test', [200 + 150 * index], 1826)),
    ...ships.map(({ code }, index) =>
      certify(`${code}-RFT`, 'Annual service', [35 * index - 260, 35 * index + 105], 365),
    ),
    certify('QCR', 'Load test', [19], 365),
    certify('FLT', 'Load test', [-9], 365),
  ]);
}

export async function enterCover(sample: Sample): Promise<void> {
  await allDone([enterInsurance(sample), enterFitnessCertificates(sample)]);
}
