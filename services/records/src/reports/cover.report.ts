import {
  assets,
  complianceReports,
  fitnessCertificates,
  type Input,
  insurancePolicies,
  inWords,
  pages,
  type PaperKind,
  type PaperStanding,
  shipCertificates,
  vessels,
} from '@fairlead/contracts';
import {
  askForRows,
  breakDown,
  byWord,
  type Call,
  countOf,
  factsAmong,
  filter,
  Reports,
  type ReportSource,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

const { cover } = complianceReports;

interface Paper {
  id: string;
  kind: PaperKind;
  title: string;
  covers: string;
  number: string | null;
  issuer: string | null;
  expiresOn: string | null;
  status: string;
  sumInsured?: string | null;
  page: string;
}

const COLUMNS = `id uuid, kind text, title text, covers text, number text, issuer text, "expiresOn" date, status text,
  standing text, "sumInsured" numeric, page text`;

const STANDINGS: Partial<Record<string, PaperStanding>> = {
  expiring: 'expiring',
  'survey-due': 'expiring',
  expired: 'lapsed',
  'survey-missed': 'lapsed',
};

/** What has been retired needs no cover, so its papers are left out. */
async function papersOfAssets(call: Call): Promise<Paper[]> {
  const [policies, certificates, retired] = await Promise.all([
    askForRows(call, 'The list of policies', insurancePolicies.list, { view: 'current' }),
    askForRows(call, 'The list of fitness certificates', fitnessCertificates.list, { view: 'current' }),
    askForRows(call, 'The list of assets', assets.list, { active: false }),
  ]);
  const retiredIds = new Set(retired.map(({ id }) => id));
  return [
    ...policies
      .filter((policy) => policy.assets.some(({ id }) => !retiredIds.has(id)))
      .map(({ id, kind, number, insurer, endsOn, status, sumInsured, assets: covered }): Paper => ({
        id,
        number,
        status,
        sumInsured,
        kind: 'insurance',
        issuer: insurer,
        expiresOn: endsOn,
        title: inWords(kind),
        covers: covered.map(({ name }) => name).join(', '),
        page: pages.insurancePolicy(id),
      })),
    ...certificates
      .filter(({ assetId }) => !retiredIds.has(assetId))
      .map(({ id, type, number, authority, expiresOn, status, assetName }): Paper => ({
        id,
        number,
        status,
        expiresOn,
        kind: 'fitness-certificate',
        issuer: authority,
        title: type,
        covers: assetName,
        page: pages.fitnessCertificate(id),
      })),
  ];
}

async function papersOfVessels(call: Call): Promise<Paper[]> {
  const [certificates, laidUp] = await Promise.all([
    askForRows(call, 'The list of ship certificates', shipCertificates.list, { current: true }),
    askForRows(call, 'The list of vessels', vessels.list, { active: false }),
  ]);
  return certificates
    .filter(({ vesselId }) => !laidUp.some(({ id }) => id === vesselId))
    .map(({ id, title, number, authority, expiresOn, status, vesselName }) => ({
      id,
      title,
      number,
      status,
      expiresOn,
      kind: 'ship-certificate',
      issuer: authority,
      covers: vesselName,
      page: pages.shipCertificate(id),
    }));
}

@Controller()
export class CoverReport {
  @Reports(cover)
  async cover(input: Input<typeof cover>, call: Call): Promise<ReportSource<typeof cover>> {
    const papers = (await Promise.all([papersOfAssets(call), papersOfVessels(call)])).flat();
    const judged = papers.map((paper) => ({ ...paper, standing: STANDINGS[paper.status] ?? 'valid' }));
    const facts = factsAmong(call, judged, COLUMNS);
    filter(facts, { 'standing = :value': input.standing });
    return breakDown(call, cover, input, {
      facts,
      searched: ['title', 'covers', 'number', 'issuer'],
      groupings: { document: { key: 'id', name: 'min(title)' }, kind: byWord('kind', 'kind') },
      sums: {
        documents: countOf(),
        valid: countOf("standing = 'valid'"),
        expiring: countOf("standing = 'expiring'"),
        lapsed: countOf("standing = 'lapsed'"),
        page: 'min(page)',
        kind: 'min(kind)',
        covers: 'min(covers)',
        number: 'min(number)',
        issuer: 'min(issuer)',
        expiresOn: 'min("expiresOn")',
        status: 'min(status)',
        sumInsured: 'min("sumInsured")',
      },
    });
  }
}
