import { type Caller, type Drill, holds, type Person, reachOf, type RecordDescription } from '@fairlead/contracts';
import { drillLifecycle } from '@fairlead/rules';
import { after, Bookkeeping, InstantColumn, Joined, MasterEntity, type UnitOfWork } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { settleNextDue } from '../next-due';
import { PlacedEntity } from '../placed.entity';

@Entity('drill_kinds')
export class DrillKindEntity extends MasterEntity {
  @Column('integer', { nullable: true }) everyMonths: number | null = null;
  @Column('integer') joiningDays = 0;
  @Column('boolean') afterCrewChange = false;

  describe(): RecordDescription<'drill-kind'> {
    return { type: 'drill-kind', label: this.label, divisionIds: null };
  }
}

@Entity('drills')
export class DrillEntity extends PlacedEntity {
  declare vesselId: string;
  declare vesselCode: string;
  declare vesselName: string;
  @Column('uuid') kindId!: string;
  @Joined('drill_kinds.code', 'kind_id') kind!: string;
  @Joined('drill_kinds.name', 'kind_id', { shown: true }) kindName!: string;
  @InstantColumn() at!: string;
  @Column('date') @Bookkeeping() heldOn!: string;
  /** Those who took part, with the names and codes of that day. */
  @Column('jsonb') crew: (Person & { code: string })[] = [];
  @Column('text', { nullable: true }) note: string | null = null;
  @Column('jsonb') recordedBy!: Person;
  @Column('text') status: Drill['status'] = 'held';
  @Column('text', { nullable: true }) reason: string | null = null;
  @Column('date', { nullable: true }) nextDueOn: string | null = null;

  get crewIds(): string[] {
    return this.crew.map(({ id }) => id);
  }

  ofKind({ id, code, name }: DrillKindEntity): this {
    return Object.assign(this, { kindId: id, kind: code, kindName: name });
  }

  describe(): RecordDescription<'drill'> {
    const { number, kindName, vesselName, nextDueOn, recordedBy } = this;
    const title = `${kindName} on ${vesselName}`;
    return {
      type: 'drill',
      label: number,
      detail: title,
      ...reachOf(this),
      expiries: nextDueOn ? [{ key: 'next', kind: 'drill', title, expiresOn: nextDueOn, owner: recordedBy }] : [],
    };
  }
}

export function showDrill(drill: DrillEntity, caller: Caller): Drill {
  const { crewIds, crew, status } = drill;
  const named = holds(caller, 'crew.read') ? crew : [];
  const actions = named.length > 0 ? drillLifecycle.actionsFor(drill, caller) : [];
  return {
    ...drill,
    crewIds,
    crew: named,
    crewCodes: named.map(({ code }) => code),
    withdrawn: status === 'withdrawn',
    actions,
  };
}

export async function settleDrills(work: UnitOfWork, vesselId: string, kindId: string): Promise<void> {
  const { everyMonths: months } = await work.get(DrillKindEntity, kindId);
  await settleNextDue(work, DrillEntity, {
    shared: { vesselId, kindId },
    counts: "record.status = 'held'",
    day: 'record.at',
    nextAfter: ({ heldOn }) => (months ? after(heldOn, { months }) : null),
  });
}
