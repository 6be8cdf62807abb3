import { CopyEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** What the assets service says of an insurance policy, from which its premium is spread over assets and months. */
@Entity('copied_policies')
export class CopiedPolicyEntity extends CopyEntity {
  @Column('text') number!: string;
  @Column('text') insurer!: string;
  @Column('text') kind!: string;
  @Column('date') startsOn!: string;
  @Column('date') endsOn!: string;
  @Column('numeric', { nullable: true }) premium!: string | null;
  @Column('numeric', { nullable: true }) sumInsured!: string | null;
  @Column('boolean') withdrawn!: boolean;
  @Column('uuid', { array: true }) assetIds!: string[];
  @Column('jsonb') insuredValues!: Record<string, string>;
  @Column('jsonb') claims!: object[];
}
