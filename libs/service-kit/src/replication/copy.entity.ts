import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What this service keeps of another's record, under that record's id and version. `copyRows` writes it. */
export abstract class CopyEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer') version!: number;
}

/** Every service has this table, to show, search and sort by the names of other services' records. */
@Entity('copied_names', { synchronize: false })
export class CopiedNameEntity extends CopyEntity {
  @Column('text', { nullable: true }) code?: string | null;
  @Column('text') name!: string;
}
