import {
  fitnessCertificates,
  type Grade,
  insurancePolicies,
  inWords,
  type VettedPaper,
  type VettedVessel,
  type VettingSection,
} from '@fairlead/contracts';
import { type Call, FOR_EVER, pagesOf } from '@fairlead/service-kit';
import { allTrips } from '../assignments/assignment.entity';
import { Vetting } from '../assignments/vetting';
import { nextSurveyBy, standingCertificates } from '../certificates/standing-certificates';
import { drillsDueAboard } from '../safety/drills/drills.queries';
import { unclosedFindings } from '../safety/findings/findings.queries';
import type { VesselEntity } from '../vessels/vessel.entity';

type Sections = Pick<VettedVessel, VettingSection>;
type Reader<Name extends VettingSection> = (call: Call, vessel: VesselEntity) => Promise<Sections[Name]>;

async function allOf<Row>(pageAt: Parameters<typeof pagesOf<Row>>[0]): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const page of pagesOf(pageAt)) rows.push(...page);
  return rows;
}

function stateOn(today: string, from: string, to: string | null): VettedPaper['state'] {
  if (from > today) return 'upcoming';
  return (to ?? FOR_EVER) < today ? 'expired' : 'valid';
}

/** What is renewed is shown for as long as it runs. What has run out is shown until it is renewed. */
function isOfInterest(today: string, status: string, to: string | null): boolean {
  return status !== 'withdrawn' && (status !== 'renewed' || (to ?? FOR_EVER) >= today);
}

const certificates: Reader<'certificates'> = async (call, { id }) =>
  (await standingCertificates(call, id)).map((certificate) => {
    const { title, authority: issuer, number, issuedOn, expiresOn, status } = certificate;
    const isVoid = status === 'withdrawn' || status === 'survey-missed';
    const state = isVoid ? status : stateOn(call.today, issuedOn, expiresOn);
    return { title, issuer, number, expiresOn, state, surveyDueOn: nextSurveyBy(certificate) };
  });

const equipment: Reader<'equipment'> = async (call, { assetId: withinId }) => {
  const held = await allOf((paging) => call.ask(fitnessCertificates.list, { ...paging, withinId, sort: 'type' }));
  return held
    .filter(({ status, expiresOn, stillNeeded }) => stillNeeded || isOfInterest(call.today, status, expiresOn))
    .map(({ type, assetName, authority: issuer, number, issuedOn, expiresOn, stillNeeded }) => ({
      ...{ title: `${type}, ${assetName}`, issuer, number, expiresOn },
      state: stillNeeded ? 'withdrawn' : stateOn(call.today, issuedOn, expiresOn),
    }));
};

const insurance: Reader<'insurance'> = async (call, { assetId }) => {
  const held = await allOf((paging) => call.ask(insurancePolicies.list, { ...paging, assetId, sort: 'endsOn' }));
  return held
    .filter(({ status, endsOn }) => isOfInterest(call.today, status, endsOn))
    .map(({ kind, insurer: issuer, number, startsOn, endsOn: expiresOn }) => ({
      ...{ title: inWords(kind), issuer, number, expiresOn },
      state: stateOn(call.today, startsOn, expiresOn),
    }));
};

/** Those who are signed on, with the documents that their posts require and no others. */
const crew: Reader<'crew'> = async (call, vessel) => {
  const { today } = call;
  const aboard = "trip.vessel_id = :id AND trip.status = 'signed-on'";
  const trips = await allTrips(call).andWhere(aboard, { id: vessel.id }).orderBy('trip.id').getMany();
  const { rulebook, papers } = await Vetting.of(call, trips);
  const place = (rankId: string): number => rulebook.ranks.all.findIndex(({ id }) => id === rankId);
  return trips
    .sort((a, b) => place(a.rankId) - place(b.rankId))
    .map(({ crewId, rankId, rankName }) => ({
      rankName,
      documents: rulebook
        .needsOf(rankId, vessel)
        .filter(({ mandatory }) => mandatory)
        .map(({ typeId }) => {
          const { state, expiresOn } = papers.standingOn(today, today, { crewId, typeId, flag: vessel.flag });
          const isValid = state === 'expiring' || state === 'not-required';
          return { title: rulebook.types.get(typeId).name, state: isValid ? 'valid' : state, expiresOn };
        }),
    }));
};

/** Findings are only counted, since their titles may name people. */
const safety: Reader<'safety'> = async (call, vessel) => {
  const due = (await drillsDueAboard(call, [vessel]))(vessel);
  const open = await unclosedFindings(call).andWhere('record.vessel_id = :id', { id: vessel.id }).getMany();
  const counted = (wanted: Grade): number => open.filter(({ grade }) => grade === wanted).length;
  return {
    drills: due.filter(({ crewId }) => !crewId),
    openFindings: { observation: counted('observation'), minor: counted('minor'), major: counted('major') },
  };
};

const readers: { [Name in VettingSection]: Reader<Name> } = {
  particulars: (_call, vessel) => Promise.resolve(vessel),
  ...{ certificates, equipment, insurance, crew, safety },
};

/** The operation's output then drops every field that it does not name. */
export async function vettedSections(call: Call, vessel: VesselEntity, chosen: VettingSection[]): Promise<Sections> {
  const read = await Promise.all(chosen.map(async (name) => [name, await readers[name](call, vessel)] as const));
  return Object.fromEntries(read);
}
