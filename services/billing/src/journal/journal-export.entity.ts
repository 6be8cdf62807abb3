import type { Person, RecordDescription } from '@fairlead/contracts';
import { RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** A batch of the journal that went to the accounting system. Its lines carry its id, so it can be fetched again. */
@Entity('journal_exports')
export class JournalExportEntity extends RecordEntity {
  @Column('text') number!: string;
  @Column('date') through!: string;
  @Column('integer') lineCount!: number;
  @Column('numeric') debit!: string;
  @Column('numeric') credit!: string;
  @Column('jsonb') exportedBy!: Person;

  describe(): RecordDescription<'journal-export'> {
    return {
      type: 'journal-export',
      label: this.number,
      divisionIds: [],
    };
  }
}
