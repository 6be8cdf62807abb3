import { type Caller, holds, mayOpen, pages, type Settlement } from '@fairlead/contracts';
import { type Context, select } from '@fairlead/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { v7 as newId } from 'uuid';
import type { ItemReference } from './open-item.entity';

const PAGES = { invoice: pages.invoice, bill: pages.vendorBill, payment: pages.payment };

/** An amount of a credit that is set against a debt, or of a debt that is written off. Their locks guard it. */
@Entity('settlements')
export class SettlementEntity {
  @PrimaryColumn('uuid') id: string = newId();
  @Column('text') kind!: Settlement['kind'];
  @Column('date') date!: string;
  @Column('numeric') amount!: string;

  @Column('uuid') debtId!: string;
  @Column('jsonb') debt!: ItemReference;
  @Column('numeric') debtBase!: string;
  @Column('uuid', { nullable: true }) creditId: string | null = null;
  @Column('jsonb', { nullable: true }) credit: ItemReference | null = null;
  @Column('numeric') creditBase = '0';

  @Column('numeric') exchangeDifference!: string;
  @Column('text', { nullable: true }) reason: string | null = null;
  @Column('date', { nullable: true }) reversedOn: string | null = null;
}

export function settlementsOf({ db }: Context, { id }: { id: string }): Promise<SettlementEntity[]> {
  return select(db, SettlementEntity, [{ debtId: id }, { creditId: id }])
    .orderBy('record.date')
    .addOrderBy('record.id')
    .getMany();
}

/** As it is seen from one of its two items. */
export function showSettlement(settlement: SettlementEntity, from: { id: string }, caller: Caller): Settlement {
  const other = settlement.debtId === from.id ? settlement.credit : settlement.debt;
  const isHidden = other !== null && !mayOpen(caller, other.audience);
  const mayUndo = !isHidden && !settlement.reversedOn && settlement.kind !== 'refund' && holds(caller, 'payment.write');
  const shown = other && !isHidden ? { ...other, page: PAGES[other.table](other.id) } : null;
  return { ...settlement, other: shown, actions: mayUndo ? ['reverse'] : [] };
}
