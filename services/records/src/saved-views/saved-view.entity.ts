import type { RecordDescription } from '@fairlead/contracts';
import { Bookkeeping, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** A way to look at a list. It holds no rows, so whoever opens it sees only what they may see. */
@Entity('saved_views')
export class SavedViewEntity extends RecordEntity {
  @Column('uuid') @Bookkeeping() ownerId!: string;
  @Column('text') @Bookkeeping() ownerName!: string;
  @Column('text') name!: string;
  @Column('text') list!: string;
  @Column('jsonb') filters: Record<string, string> = {};
  @Column('jsonb') columns: string[] = [];
  @Column('text', { nullable: true }) role: string | null = null;

  describe(): RecordDescription<'saved-view'> {
    return { type: 'saved-view', label: this.name, divisionIds: [] };
  }
}
