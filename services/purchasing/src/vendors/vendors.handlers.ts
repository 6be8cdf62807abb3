import { type Input, type Vendor, type VendorDraft, vendorImport, vendors } from '@fairlead/contracts';
import {
  assign,
  type BatchOf,
  Handles,
  type ImportCounts,
  importMasters,
  Imports,
  masterHandlers,
  saveMaster,
  showMaster,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { VendorEntity } from './vendor.entity';

type Vendors = typeof vendors;

export const vendorRegister = masterHandlers(vendors, VendorEntity, {
  searched: ['record.tax_number'],
  filters: ({ onHold }: Input<Vendors['list']>) => ({ 'record.on_hold = :value': onHold }),
});

function show(vendor: VendorEntity, { caller }: UnitOfWork): Vendor {
  return showMaster(vendor, caller, 'vendor.write');
}

function fill(vendor: VendorEntity, { contacts, ...fields }: Partial<VendorDraft>): VendorEntity {
  return assign(vendor, {
    ...fields,
    contacts: contacts?.map(({ name, role = null, email = null, phone = null }) => ({ name, role, email, phone })),
  });
}

@Controller()
export class VendorHandlers {
  @Handles(vendors.create)
  async create(draft: Input<Vendors['create']>, work: UnitOfWork): Promise<Vendor> {
    return show(await saveMaster(work, fill(new VendorEntity(), draft)), work);
  }

  @Handles(vendors.update)
  async update({ id, version, ...changes }: Input<Vendors['update']>, work: UnitOfWork): Promise<Vendor> {
    const vendor = await work.lock(VendorEntity, { id, version });
    return show(await saveMaster(work, fill(vendor, changes)), work);
  }

  @Handles(vendors.hold)
  async hold(input: Input<Vendors['hold']>, work: UnitOfWork): Promise<Vendor> {
    const vendor = assign(await work.lock(VendorEntity, input), { onHold: true, holdReason: input.reason });
    return show(await work.save(vendor, 'put-on-hold'), work);
  }

  @Handles(vendors.release)
  async release(input: Input<Vendors['release']>, work: UnitOfWork): Promise<Vendor> {
    const vendor = assign(await work.lock(VendorEntity, input), { onHold: false, holdReason: null });
    return show(await work.save(vendor, 'released'), work);
  }

  @Imports(vendorImport)
  import(batch: BatchOf<typeof vendorImport>, work: UnitOfWork): Promise<ImportCounts> {
    // A known vendor keeps its code as it is spelt.
    return importMasters(batch, work, VendorEntity, (vendor, row) => fill(vendor, { ...row, code: vendor.code }));
  }
}
