import {
  type CustomFieldType,
  type RecordDescription,
  type RecordTypeName,
  recordTypeNamed,
} from '@fairlead/contracts';
import { Bookkeeping, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** It is retired and never deleted, and its key and type never change, so a stored value can always be read. */
@Entity('custom_fields')
export class CustomFieldEntity extends RecordEntity {
  @Column('text') @Bookkeeping() recordType!: RecordTypeName;
  @Column('text') key!: string;
  @Column('text') label!: string;
  @Column('text') type!: CustomFieldType;
  @Column('text', { array: true }) choices: string[] = [];
  @Column('text', { array: true }) @Bookkeeping() formerChoices: string[] = [];
  @Column('boolean') onCalendar = false;
  @Column('boolean') retired = false;

  /** Records may still hold a choice that is taken away, so it is remembered. */
  offer(choices: string[]): void {
    const offered = new Set(choices.map((choice) => choice.toLowerCase()));
    this.formerChoices = [...this.formerChoices, ...this.choices].filter((each) => !offered.has(each.toLowerCase()));
    this.choices = choices;
  }

  describe(): RecordDescription<'custom-field'> {
    const label = `${recordTypeNamed(this.recordType).label}: ${this.label}`;
    return { type: 'custom-field', label, divisionIds: null };
  }
}
