import {
  type Caller,
  DAYS_OF_VETTING,
  holds,
  type Input,
  MOST_DAYS_OF_VETTING,
  NEEDED_TO_SHARE,
  type Page,
  type VettedVessel,
  vetting,
  type VettingLink,
  vettingLinks,
  VettingSection,
} from '@fairlead/contracts';
import {
  assign,
  type Call,
  type Context,
  filter,
  forbidden,
  Handles,
  lastDayOfLink,
  type LinkKind,
  noteVisit,
  paginate,
  refused,
  search,
  select,
  signedLink,
  stateOfLink,
  type UnitOfWork,
  type Visit,
  visitBy,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { VesselEntity, vesselInService } from '../vessels/vessel.entity';
import { vettedSections } from './vetted-sections';
import { VettingLinkEntity } from './vetting-link.entity';

type Links = typeof vettingLinks;

const linksToVet: LinkKind = { purpose: 'vetting-link', page: '/customer/vessel' };

function barredTo({ caller }: Context, sections: readonly VettingSection[]): VettingSection | undefined {
  return sections.find((section) => !holds(caller, NEEDED_TO_SHARE[section]));
}

function showLink(context: Context, link: VettingLinkEntity): VettingLink {
  const state = stateOfLink(link, context.today);
  const mayShare = state === 'open' && holds(context.caller, 'vetting-link.write');
  const url = mayShare && !barredTo(context, link.sections) ? signedLink(context, linksToVet, link.id) : null;
  return { ...link, state, url, actions: mayShare ? ['revoke'] : [] };
}

/** The papers are read as by someone who is limited to this one vessel, and may see no person. */
function readerFor({ link, company }: Visit<VettingLinkEntity>): Caller {
  return {
    ...{ id: link.id, sessionId: link.id, name: link.sharedWith, company },
    ...{ roles: [], divisionIds: [], vesselAssetIds: [link.vesselAssetId] },
    permissions: link.sections.map((section) => NEEDED_TO_SHARE[section]),
  };
}

interface Read {
  link: VettingLinkEntity;
  papers: VettedVessel;
}

async function readPapers({ token }: { token: string }, call: Call): Promise<Read> {
  const visit = await visitBy(call, { kind: linksToVet, entity: VettingLinkEntity, token });
  const { link, companyName, today: asOf } = visit;
  const vessel = await call.get(VesselEntity, link.vesselId);
  if (!vessel.active) throw forbidden('link-closed', `${vessel.name} is no longer in service with ${companyName}.`);
  const sections = await vettedSections(call.onBehalfOf(readerFor(visit)), vessel, link.sections);
  return { link, papers: { companyName, vesselName: vessel.name, asOf, expiresOn: link.expiresOn, ...sections } };
}

@Controller()
export class VettingLinkHandlers {
  @Handles(vettingLinks.create)
  async create({ vesselId, sharedWith, ...input }: Input<Links['create']>, work: UnitOfWork): Promise<VettingLink> {
    const barred = barredTo(work, input.sections);
    if (barred) throw refused('not-yours-to-share', `You may not see her ${barred}, so leave that out.`, 'sections');
    const link = assign(new VettingLinkEntity().of(await vesselInService(work, vesselId)), {
      sharedWith,
      sections: VettingSection.options.filter((section) => input.sections.includes(section)),
      expiresOn: lastDayOfLink(input.expiresOn, work.today, { usual: DAYS_OF_VETTING, most: MOST_DAYS_OF_VETTING }),
    });
    return showLink(work, await work.save(link));
  }

  @Handles(vettingLinks.revoke)
  async revoke(input: Input<Links['revoke']>, work: UnitOfWork): Promise<VettingLink> {
    const link = await work.lock(VettingLinkEntity, input);
    return showLink(work, await work.save(assign(link, { revoked: true }), 'revoked'));
  }

  @Handles(vettingLinks.list)
  list(input: Input<Links['list']>, call: Call): Promise<Page<VettingLink>> {
    const query = select(call.db, VettingLinkEntity);
    withinReach(query, call.caller, 'record');
    search(query, input.q, ['record.shared_with']);
    filter(query, { 'record.vessel_id = :value': input.vesselId });
    return paginate(call, query, input, {
      sorts: { createdAt: 'record.created_at' },
      toRow: (link) => showLink(call, link),
    });
  }

  @Handles(vetting.open, readPapers)
  async open(_input: object, work: UnitOfWork, { link, papers }: Read): Promise<VettedVessel> {
    await noteVisit(work, link);
    return papers;
  }
}
