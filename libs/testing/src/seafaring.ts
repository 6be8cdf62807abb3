import {
  type Assignment,
  assignments,
  certificateTypes,
  crew,
  type CrewDocument,
  crewDocuments,
  type CrewMember,
  drillKinds,
  insurancePolicies,
  type Master,
  type Operation,
  ranks,
  type Sent,
  type ShipCertificate,
  shipCertificates,
  shipCertificateTypes,
  type Vessel,
  vessels,
} from '@fairlead/contracts';
import type { Company } from './company';

/** Documents and cover that hold on any date that a test sets. */
const LONG_AGO = '2020-01-01';
const FAR_AHEAD = '2099-12-31';

/** What the shipped requirements ask of everyone, and of each officer. */
const OF_EVERYONE = ['MEDICAL', 'BST', 'PASSPORT'];
const OFFICERS = ['MASTER', 'MATE', 'OOW', 'CE', '2E', 'EOOW'];

type Given<Op extends Operation> = Partial<Sent<Op>>;

/** Short ways to make vessels and crew. Ranks and types are named by their shipped codes. */
export class Seafaring {
  private made = 0;

  constructor(private readonly given: Pick<Company, 'admin'>) {}

  rank(code: string): Promise<string> {
    return this.idOf(ranks.list, code);
  }

  type(code: string): Promise<string> {
    return this.idOf(certificateTypes.list, code);
  }

  shipType(code: string): Promise<string> {
    return this.idOf(shipCertificateTypes.list, code);
  }

  vessel(particulars: Given<typeof vessels.create> = {}): Promise<Vessel> {
    const number = ++this.made;
    return this.given.admin.call(vessels.create, { code: `MV${number}`, name: `Vessel ${number}`, ...particulars });
  }

  /** Insured and registered, with one post for each of the ranks. With none, she is unmanned, and so ready to sail. */
  async soundVessel(posts: string[] = [], particulars: Given<typeof vessels.create> = {}): Promise<Vessel> {
    const vessel = await this.vessel(particulars);
    await this.insure(vessel);
    await this.certificate(vessel, 'REGISTRY', { neverExpires: true });
    return this.given.admin.call(vessels.setManning, {
      id: vessel.id,
      posts: await Promise.all(posts.map(async (code) => ({ rankId: await this.rank(code) }))),
      unmanned: posts.length === 0,
    });
  }

  insure({ assetId, code }: Vessel, endsOn = FAR_AHEAD): Promise<unknown> {
    const policy = { number: `HM-${code}`, insurer: 'Mutual', kind: 'hull-and-machinery' } as const;
    return this.given.admin.call(insurancePolicies.create, {
      ...policy,
      startsOn: LONG_AGO,
      endsOn,
      assetIds: [assetId],
    });
  }

  async certificate(
    vessel: Vessel,
    code: string,
    printed: Given<typeof shipCertificates.create>,
  ): Promise<ShipCertificate> {
    const typeId = await this.shipType(code);
    return this.given.admin.call(shipCertificates.create, {
      vesselId: vessel.id,
      typeId,
      issuedOn: LONG_AGO,
      ...printed,
    });
  }

  async person(rank: string, particulars: Given<typeof crew.create> = {}): Promise<CrewMember> {
    const number = String(++this.made);
    const named = { code: `S${number}`, firstName: 'Seafarer', lastName: number };
    return this.given.admin.call(crew.create, { ...named, rankId: await this.rank(rank), ...particulars });
  }

  /** With all that their rank requires, less the types named. */
  async qualified(
    rank: string,
    except: string[] = [],
    particulars: Given<typeof crew.create> = {},
  ): Promise<CrewMember> {
    const person = await this.person(rank, particulars);
    const needed = [...OF_EVERYONE, ...(OFFICERS.includes(rank) ? [`COC-${rank}`] : [])];
    for (const code of needed.filter((each) => !except.includes(each))) await this.document(person, code);
    return person;
  }

  async document(
    { id: crewId }: CrewMember,
    code: string,
    printed: Given<typeof crewDocuments.create> = { issuedOn: LONG_AGO, printedExpiry: FAR_AHEAD },
  ): Promise<CrewDocument> {
    return this.given.admin.call(crewDocuments.create, { crewId, typeId: await this.type(code), ...printed });
  }

  trip(
    person: CrewMember,
    vessel: Vessel,
    [startsOn, endsOn]: [string, string],
    more: Given<typeof assignments.create> = {},
  ): Promise<Assignment> {
    return this.given.admin.call(assignments.create, {
      crewId: person.id,
      vesselId: vessel.id,
      startsOn,
      endsOn,
      ...more,
    });
  }

  /** For stories of papers and manning, whose crews would otherwise be warned of drills. */
  async withoutDrills(): Promise<void> {
    const { admin } = this.given;
    for (const { id } of (await admin.call(drillKinds.list, {})).items) await admin.call(drillKinds.deactivate, { id });
  }

  private async idOf(list: Operation, code: string): Promise<string> {
    const [found] = (await this.given.admin.all(list, { code })) as Master[];
    if (!found) throw new Error(`Nothing has the code ${code}.`);
    return found.id;
  }
}
