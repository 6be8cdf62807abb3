import type { Caller } from '@fairlead/contracts';
import { type Context, select, unavailable } from '@fairlead/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A schedule raises work with no caller to take the company's settings from, so a copy of them is kept. */
@Entity('company')
export class CopiedCompanyEntity {
  /** The key of the table's only row. */
  @PrimaryColumn('boolean') one!: true;
  @Column('integer') version!: number;
  @Column('jsonb') settings!: Caller['company'];
}

/** Until it is, scheduled work has nothing to do. */
export function isSetUp({ db }: Context): Promise<boolean> {
  return select(db, CopiedCompanyEntity).getExists();
}

export async function companyOf({ db, callerIfAny }: Context): Promise<Caller['company']> {
  if (callerIfAny) return callerIfAny.company;
  const copy = await select(db, CopiedCompanyEntity).getOne();
  if (!copy) throw unavailable('service-away', "The company's settings have not arrived yet. Try again shortly.");
  return copy.settings;
}
