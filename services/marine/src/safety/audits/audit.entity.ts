import {
  type AuditKind,
  type AuditStatus,
  type Caller,
  type Expiry,
  inWords,
  type Person,
  reachOf,
  type RecordDescription,
  type SafetyAudit,
} from '@fairlead/contracts';
import { auditLifecycle } from '@fairlead/rules';
import { after, Joined } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { PlacedEntity } from '../placed.entity';

/** The ISM Code's longest time between internal audits. */
export function nextAuditAfter(day: string): string {
  return after(day, { months: 12 });
}

@Entity('audits')
export class AuditEntity extends PlacedEntity {
  @Column('text') kind!: AuditKind;
  @Column('text') status: AuditStatus = 'planned';
  @Column('date') plannedOn!: string;
  @Column('date', { nullable: true }) doneOn: string | null = null;
  @Column('text', { nullable: true }) auditor: string | null = null;
  @Column('uuid', { nullable: true }) formId: string | null = null;
  @Joined('forms.name', 'form_id', { shown: true }) formName: string | null = null;
  @Column('text', { nullable: true }) summary: string | null = null;
  @Column('jsonb') plannedBy!: Person;
  @Column('jsonb', { nullable: true }) completedBy: Person | null = null;
  @Column('text', { nullable: true }) reason: string | null = null;
  @Column('date', { nullable: true }) nextDueOn: string | null = null;

  describe(): RecordDescription<'safety-audit'> {
    const { number, kind, placeName, status, plannedOn, nextDueOn, plannedBy: owner } = this;
    const title = `${inWords(kind)} (${placeName})`;
    const expiries: Expiry<'safety-audit'>[] = [];
    if (status === 'planned')
      expiries.push({ key: 'planned', kind: 'audit', title: `Planned: ${title}`, expiresOn: plannedOn, owner });
    if (nextDueOn) expiries.push({ key: 'next', kind: 'audit', title, expiresOn: nextDueOn, owner });
    return { type: 'safety-audit', label: number, detail: title, ...reachOf(this), expiries };
  }
}

export function showAudit(audit: AuditEntity, caller: Caller): SafetyAudit {
  return { ...audit, actions: auditLifecycle.actionsFor(audit, caller) };
}
