import {
  type Caller,
  crew,
  crewImport,
  type CrewMember,
  holds,
  type Input,
  type MasterReference,
  permissions,
  personalFields,
  reaches,
} from '@fairlead/contracts';
import {
  askForDivisions,
  assertOwnDivision,
  assertOwnVessel,
  assign,
  type BatchOf,
  CodeIndex,
  copyNames,
  forbidden,
  Handles,
  havingCode,
  idByCode,
  type ImportCounts,
  Imports,
  lookUpDivision,
  refused,
  saveMaster,
  select,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { settleDocuments } from '../documents/settling';
import { RankEntity } from '../rules/qualification.entities';
import { CrewMemberEntity, PERSONAL } from './crew-member.entity';
import { showCrewMember } from './crew.queries';

type Draft = Input<typeof crew.create>;
type Update = Input<typeof crew.update>;
type Verb = Input<typeof crew.activate>;
type Division = MasterReference | null;

/** Someone who can't see personal details can't set them. Nor do the blanks of their export wipe them. */
function withoutHidden(changes: Partial<Draft>, caller: Caller): Partial<Draft> {
  if (holds(caller, PERSONAL)) return changes;
  const given = personalFields.find((field) => changes[field]);
  if (given) throw forbidden('forbidden', `This takes the permission "${permissions[PERSONAL]}".`, given);
  return { ...changes, ...Object.fromEntries(personalFields.map((field) => [field, undefined])) };
}

function setParticulars(person: CrewMemberEntity, changes: Partial<Draft>, caller: Caller): void {
  const { divisionId = person.divisionId } = changes;
  if (person.version === 0 || divisionId !== person.divisionId) assertOwnDivision(caller, divisionId);
  if (person.version === 0) assertOwnVessel(caller, null);
  assign(person, withoutHidden(changes, caller));
  person.name = `${person.firstName} ${person.lastName}`;
}

@Controller()
export class CrewHandlers {
  @Handles(crew.create, lookUpDivision)
  create(draft: Draft, work: UnitOfWork, division: Division): Promise<CrewMember> {
    return saveCrewMember(work, new CrewMemberEntity(), draft, division);
  }

  @Handles(crew.update, async (input, call) => lookUpDivision(input, call, await call.get(CrewMemberEntity, input.id)))
  async update({ id, version, ...changes }: Update, work: UnitOfWork, division: Division): Promise<CrewMember> {
    return saveCrewMember(work, await work.lock(CrewMemberEntity, { id, version }), changes, division);
  }

  @Handles(crew.deactivate)
  deactivate(input: Verb, work: UnitOfWork): Promise<CrewMember> {
    return setActive(work, input, false);
  }

  @Handles(crew.activate)
  activate(input: Verb, work: UnitOfWork): Promise<CrewMember> {
    return setActive(work, input, true);
  }

  @Imports(crewImport, askForDivisions)
  async import(batch: BatchOf<typeof crewImport>, work: UnitOfWork, all: MasterReference[]): Promise<ImportCounts> {
    await copyNames(work, all);
    await work.lockName('crew import');
    const divisionCodes = new CodeIndex(all);
    const ranks = await select(work.db, RankEntity).getMany();
    const byName = ranks.map(({ id, name, active }) => ({ id, code: name, name, active }));
    const rankCodes = new CodeIndex([...byName, ...ranks]);
    const existing = new CodeIndex(await work.lockAll(CrewMemberEntity, ...havingCode(batch.column('code'))));

    const people = await batch.accept(({ code, rankCode, divisionCode, ...particulars }, number) => {
      batch.assertFirst(number, code.toLowerCase(), 'code');
      const person = existing.get(code) ?? assign(new CrewMemberEntity(), { code });
      if (person.version > 0 && !reaches(work.caller, person.describe())) {
        throw refused('duplicate-code', `The code ${code} is taken by someone out of your reach.`, 'code');
      }
      const rankId = idByCode(rankCodes, rankCode, 'rank', person.rankId);
      const divisionId = idByCode(divisionCodes, divisionCode, 'division', person.divisionId);
      setParticulars(person, { ...particulars, rankId, divisionId }, work.caller);
      return assign(person, { rankName: ranks.find(({ id }) => id === person.rankId)?.name ?? null });
    });
    const updated = people.filter(({ version }) => version > 0);
    await work.saveAll(people);
    await settleDocuments(work, updated);
    return { created: people.length - updated.length, updated: updated.length };
  }
}

async function setActive(work: UnitOfWork, input: Verb, active: boolean): Promise<CrewMember> {
  const person = assign(await work.lock(CrewMemberEntity, input), { active });
  await settleDocuments(work, [await work.save(person, active ? 'activated' : 'deactivated')]);
  return showCrewMember(work, person.id);
}

async function saveCrewMember(
  work: UnitOfWork,
  person: CrewMemberEntity,
  changes: Partial<Draft>,
  division: Division,
): Promise<CrewMember> {
  if (changes.rankId === null) person.rankName = null;
  if (changes.rankId && changes.rankId !== person.rankId) {
    person.rankName = usable(await select(work.db, RankEntity, { id: changes.rankId }).getOne(), 'rank', 'rankId').name;
  }
  setParticulars(person, changes, work.caller);
  if (division) await copyNames(work, [division]);
  await settleDocuments(work, [await saveMaster(work, person)]);
  return showCrewMember(work, person.id);
}
