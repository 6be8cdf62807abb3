import { type ActionOf, type Drill, type DrillDraft, drillImport, drills, type Input } from '@fairlead/contracts';
import { drillLifecycle } from '@fairlead/rules';
import {
  assign,
  type BatchOf,
  CodeIndex,
  dateAt,
  Handles,
  type ImportCounts,
  Imports,
  known,
  nextNumber,
  personOf,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DateTime } from 'luxon';
import { In } from 'typeorm';
import { crewInReach, type CrewMemberEntity } from '../../crew/crew-member.entity';
import { pastInstant } from '../../permits/times';
import { vesselsInReach } from '../../vessels/vessel.entity';
import { placeNamed, placeOf } from '../placed.entity';
import { DrillEntity, DrillKindEntity, settleDrills, showDrill } from './drill.entity';

type Of<Verb extends keyof typeof drills> = Input<(typeof drills)[Verb]>;

function takingPart(people: readonly CrewMemberEntity[]): DrillEntity['crew'] {
  const each = new Map(people.map(({ id, name, code }) => [id, { id, name, code }]));
  return [...each.values()].sort((a, b) => a.code.localeCompare(b.code));
}

async function write(
  work: UnitOfWork,
  drill: DrillEntity,
  { kind, at, crewIds, note }: Partial<DrillDraft>,
): Promise<void> {
  if (kind && kind !== drill.kind)
    drill.ofKind((await CodeIndex.load(work, DrillKindEntity, [kind])).usable(kind, 'kind', 'kind'));
  if (crewIds) {
    const found = await crewInReach(work).andWhere('person.id = ANY(:crewIds)', { crewIds }).getMany();
    drill.crew = takingPart(
      crewIds.map((crewId) =>
        known(
          found.find(({ id }) => id === crewId),
          'person',
          'crewIds',
        ),
      ),
    );
  }
  assign(drill, { note, at: at && pastInstant(at) });
  drill.heldOn = dateAt(drill.at, work.caller.company.timeZone);
}

async function saved(
  work: UnitOfWork,
  drill: DrillEntity,
  action?: ActionOf<'drill'>,
  earlierKindId = drill.kindId,
): Promise<Drill> {
  await work.save(drill, action);
  for (const kindId of new Set([earlierKindId, drill.kindId])) await settleDrills(work, drill.vesselId, kindId);
  return showDrill(await work.get(DrillEntity, drill.id), work.caller);
}

function keyOf({ vesselId, kindId, heldOn }: Pick<DrillEntity, 'vesselId' | 'kindId' | 'heldOn'>): string {
  return [vesselId, kindId, heldOn].join(' ');
}

@Controller()
export class DrillHandlers {
  @Handles(drills.create)
  async create({ vesselId, at, ...draft }: Of<'create'>, work: UnitOfWork): Promise<Drill> {
    const drill = assign(new DrillEntity().placed(await placeNamed(work, vesselId)), {
      id: work.stepRecordId,
      recordedBy: personOf(work.caller),
    });
    await write(work, drill, { ...draft, at: at ?? work.now });
    return saved(work, assign(drill, { number: await nextNumber(work, 'DRL', work.today) }));
  }

  @Handles(drills.update)
  async update({ id, version, ...changes }: Of<'update'>, work: UnitOfWork): Promise<Drill> {
    const drill = await work.lock(DrillEntity, { id, version });
    const { kindId } = drill;
    drillLifecycle.assertCan('edit', drill);
    await write(work, drill, changes);
    return saved(work, drill, undefined, kindId);
  }

  @Handles(drills.withdraw)
  async withdraw({ reason, ...input }: Of<'withdraw'>, work: UnitOfWork): Promise<Drill> {
    const drill = await work.lock(DrillEntity, input);
    drillLifecycle.assertCan('withdraw', drill);
    return saved(work, assign(drill, { status: 'withdrawn', reason }), 'withdrawn');
  }

  @Imports(drillImport)
  async import(batch: BatchOf<typeof drillImport>, work: UnitOfWork): Promise<ImportCounts> {
    const vessels = new CodeIndex(await vesselsInReach(work).getMany());
    const people = new CodeIndex(await crewInReach(work).getMany());
    const kinds = await CodeIndex.load(work, DrillKindEntity, batch.column('kind'));
    const stored = await work.readToChange(DrillEntity, { heldOn: In(batch.column('heldOn')), status: 'held' });
    const byKey = new Map(
      stored.flatMap(
        (drill) =>
          [
            [drill.number, drill],
            [keyOf(drill), drill],
          ] as const,
      ),
    );

    const entered = await batch.accept(
      async ({ number, vesselCode, kind: code, heldOn, crewCodes, note }, rowNumber) => {
        const [vessel, kind] = [vessels.known(vesselCode, 'vessel', 'vesselCode'), kinds.known(code, 'kind', 'kind')];
        const key = keyOf({ vesselId: vessel.id, kindId: kind.id, heldOn });
        batch.assertFirst(rowNumber, number ?? key, 'heldOn');
        const found = byKey.get(number ?? key);
        if (number && (!found || keyOf(found) !== key))
          throw refused(
            'unknown-drill',
            `${number} is no drill of this vessel, kind and day. Correct it on its page.`,
            'number',
          );
        if (heldOn > work.today) throw refused('future-date', `${heldOn} is in the future.`, 'heldOn');
        if (crewCodes.length === 0) throw refused('crew-required', 'Name those who took part.', 'crewCodes');

        const crew = takingPart(crewCodes.map((each) => people.known(each, 'person', 'crewCodes')));
        if (found) return assign(found, { crew, note });
        const at = DateTime.fromISO(heldOn, { zone: work.caller.company.timeZone }).toJSDate().toISOString();
        return assign(new DrillEntity().placed(placeOf(vessel)).ofKind(kind), {
          at,
          heldOn,
          crew,
          note,
          recordedBy: personOf(work.caller),
          number: await nextNumber(work, 'DRL', heldOn),
        });
      },
    );

    const created = entered.filter(({ version }) => version === 0).length;
    await work.saveAll(entered);
    for (const { vesselId, kindId } of new Map(entered.map((drill) => [drill.vesselId + drill.kindId, drill])).values())
      await settleDrills(work, vesselId, kindId);
    return { created, updated: entered.length - created };
  }
}
