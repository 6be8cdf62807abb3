import type { RecordDescription, VendorAddress, VendorContact } from '@fairlead/contracts';
import { type Context, loadByIds, MasterEntity, refused, usable } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('vendors')
export class VendorEntity extends MasterEntity {
  @Column('text', { nullable: true }) email: string | null = null;
  @Column('text', { nullable: true }) phone: string | null = null;
  @Column('text', { nullable: true }) address: string | null = null;
  @Column('text', { nullable: true }) taxNumber: string | null = null;
  @Column('text', { nullable: true }) currency: string | null = null;
  @Column('integer', { nullable: true }) paymentTermsDays: number | null = null;
  @Column('jsonb') contacts: VendorContact[] = [];
  @Column('jsonb') addresses: VendorAddress[] = [];
  @Column('boolean') onHold = false;
  @Column('text', { nullable: true }) holdReason: string | null = null;

  override get ownVerbs(): string[] {
    return [this.onHold ? 'release' : 'hold'];
  }

  describe(): RecordDescription<'vendor'> {
    return { type: 'vendor', label: this.label, divisionIds: null };
  }
}

/** The vendor of a new commitment. */
export async function vendorToBuyFrom({ db }: Context, id: string, field = 'vendorId'): Promise<VendorEntity> {
  const [found] = await loadByIds(db, VendorEntity, [id]);
  const vendor = usable(found, 'vendor', field);
  if (vendor.onHold) {
    const detail = `${vendor.name} is on hold (${vendor.holdReason ?? ''}). Release the hold, or choose another vendor.`;
    throw refused('vendor-on-hold', detail, field);
  }
  return vendor;
}
