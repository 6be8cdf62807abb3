import { type CompanyExport, serviceNames } from '@fairlead/contracts';
import { clock, InstantColumn } from '@fairlead/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { v7 as newId } from 'uuid';

/** One for each service, and one for the zip. */
export const STEPS = serviceNames.length + 1;

/** Someone's latest export. */
@Entity('company_exports')
export class CompanyExportEntity {
  @PrimaryColumn('uuid') id: string = newId();
  @Column('uuid') userId!: string;
  @InstantColumn() startedAt: string = clock.instant();
  @Column('integer') done = 0;
  /** A temporary file, which the store forgets by itself after it has expired. */
  @Column('text', { nullable: true }) key: string | null = null;
  @Column('jsonb', { nullable: true }) contents: CompanyExport['contents'] = null;
  @InstantColumn({ nullable: true }) expiresAt: string | null = null;
  @Column('text', { nullable: true }) failure: string | null = null;

  status(): CompanyExport['status'] {
    if (this.failure !== null) return 'failed';
    if (this.expiresAt === null) return 'running';
    return this.expiresAt > clock.instant() ? 'ready' : 'expired';
  }
}

export function showExport(made: CompanyExportEntity): CompanyExport {
  const { id, startedAt, done, contents, failure, expiresAt } = made;
  return { id, status: made.status(), startedAt, done, total: STEPS, contents, failure, expiresAt };
}
