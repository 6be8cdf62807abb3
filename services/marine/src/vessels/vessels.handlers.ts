import {
  type AssetReference,
  assets,
  type Input,
  type MasterReference,
  type Post,
  type Vessel,
  vessels,
} from '@fairlead/contracts';
import {
  assertOwn,
  assertOwnDivision,
  assign,
  type Call,
  conflict,
  type Context,
  copyNames,
  Handles,
  known,
  lookUpDivision,
  type Problem,
  refused,
  saveMaster,
  select,
  type UnitOfWork,
  violates,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CertificateTypeEntity, RankEntity } from '../rules/qualification.entities';
import { moveRecordsWithVessel } from './move-records';
import { VesselEntity } from './vessel.entity';
import { showVessel } from './vessels.queries';

type Draft = Input<typeof vessels.create>;
type Update = Input<typeof vessels.update>;
type Verb = Input<typeof vessels.activate>;
type Division = MasterReference | null;

interface Enrolled {
  asset: AssetReference;
  division: Division;
}

function duplicateCode(noun: string, code: string): Problem {
  return conflict('duplicate-code', `Another ${noun} has the code ${code}. Choose another code.`, 'code');
}

export function duplicateImo(imo: string): Problem {
  return conflict('duplicate-imo', `Another vessel has the IMO number ${imo}. Check the number.`, 'imo');
}

async function assertUnclaimed({ db }: Context, { code, imo }: Draft): Promise<void> {
  const sameCode = db.createQueryBuilder(VesselEntity, 'vessel').where('lower(vessel.code) = :code');
  if (await sameCode.setParameter('code', code.toLowerCase()).getExists()) throw duplicateCode('vessel', code);
  if (imo && (await select(db, VesselEntity, { imo }).getExists())) throw duplicateImo(imo);
}

/** Her asset comes first, and is found again by its code. So a crash between the two is mended by trying again. */
async function enrol(draft: Draft, call: Call): Promise<Enrolled> {
  const { code, name, divisionId = null } = draft;
  assertOwn(call.caller, { divisionId, vesselAssetId: null });
  await assertUnclaimed(call, draft);
  const division = await lookUpDivision(draft, call);
  return { division, asset: await call.ask(assets.enrolVessel, { code, name, divisionId }) };
}

async function checkChanges(changes: Update, call: Call): Promise<Division> {
  const vessel = await call.get(VesselEntity, changes.id);
  if (changes.code && changes.code !== vessel.code) {
    const [namesake] = await call.ask(assets.lookUp, { ids: [], codes: [changes.code] });
    if (namesake && namesake.id !== vessel.assetId) throw duplicateCode('asset', changes.code);
  }
  return lookUpDivision(changes, call, vessel);
}

@Controller()
export class VesselHandlers {
  @Handles(vessels.create, enrol)
  create(draft: Draft, work: UnitOfWork, { asset, division }: Enrolled): Promise<Vessel> {
    const divisionId = draft.divisionId ?? asset.divisionId;
    const vessel = assign(new VesselEntity(), { ...draft, divisionId, assetId: asset.id, assetVersion: asset.version });
    return saveVessel(work, vessel, division);
  }

  @Handles(vessels.update, checkChanges)
  async update({ id, version, ...changes }: Update, work: UnitOfWork, division: Division): Promise<Vessel> {
    const vessel = assign(await work.lock(VesselEntity, { id, version }), changes);
    assertOwnDivision(work.caller, vessel.divisionId);
    return saveVessel(work, vessel, division);
  }

  @Handles(vessels.deactivate)
  deactivate(input: Verb, work: UnitOfWork): Promise<Vessel> {
    return setActive(work, input, false);
  }

  @Handles(vessels.activate)
  activate(input: Verb, work: UnitOfWork): Promise<Vessel> {
    return setActive(work, input, true);
  }

  @Handles(vessels.setManning)
  async setManning(input: Input<typeof vessels.setManning>, work: UnitOfWork): Promise<Vessel> {
    const vessel = await work.lock(VesselEntity, input);
    if (input.unmanned && input.posts.length > 0) {
      throw refused('unmanned-with-posts', 'An unmanned vessel has no posts. Remove them, or untick it.', 'unmanned');
    }
    const ranks = new Map((await select(work.db, RankEntity).getMany()).map(({ id, name }) => [id, name]));
    const types = new Map((await select(work.db, CertificateTypeEntity).getMany()).map(({ id, name }) => [id, name]));
    const posts = input.posts.map(({ rankId, count, certificateTypeId: typeId = null }, at): Post => ({
      rankId,
      rankName: known(ranks.get(rankId), 'rank', `posts.${at}.rankId`),
      count,
      certificateTypeId: typeId,
      certificateTypeName: typeId && known(types.get(typeId), 'type', `posts.${at}.certificateTypeId`),
    }));
    await work.save(assign(vessel, { posts, unmanned: input.unmanned }));
    return showVessel(vessel, work.caller);
  }
}

async function setActive(work: UnitOfWork, input: Verb, active: boolean): Promise<Vessel> {
  const vessel = assign(await work.lock(VesselEntity, input), { active });
  await moveRecordsWithVessel(work, await work.save(vessel, active ? 'activated' : 'deactivated'));
  return showVessel(vessel, work.caller);
}

async function saveVessel(work: UnitOfWork, vessel: VesselEntity, division: Division): Promise<Vessel> {
  if (division) await copyNames(work, [division]);
  await saveMaster(work, vessel).catch((error: unknown) => {
    if (violates(error, 'vessels_asset')) throw duplicateCode('vessel', vessel.code);
    throw vessel.imo && violates(error, 'vessels_imo') ? duplicateImo(vessel.imo) : error;
  });
  await moveRecordsWithVessel(work, vessel);
  return showVessel(await work.get(VesselEntity, vessel.id), work.caller);
}
