import { type Input, type Vendor, vendorImport, vendors } from '@fairlead/contracts';
import {
  assign,
  type BatchOf,
  Handles,
  type ImportCounts,
  importMasters,
  Imports,
  saveMaster,
  showMaster,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { VendorEntity } from './vendor.entity';

@Controller()
export class VendorHandlers {
  @Handles(vendors.create)
  async create(draft: Input<typeof vendors.create>, work: UnitOfWork): Promise<Vendor> {
    return showMaster(await saveMaster(work, assign(new VendorEntity(), draft)), work.caller, 'vendor.write');
  }

  @Handles(vendors.update)
  async update({ id, version, ...changes }: Input<typeof vendors.update>, work: UnitOfWork): Promise<Vendor> {
    const vendor = await work.lock(VendorEntity, { id, version });
    return showMaster(await saveMaster(work, assign(vendor, changes)), work.caller, 'vendor.write');
  }

  @Imports(vendorImport)
  import(batch: BatchOf<typeof vendorImport>, work: UnitOfWork): Promise<ImportCounts> {
    return importMasters(batch, work, VendorEntity, (vendor, { email, phone }) => assign(vendor, { email, phone }));
  }
}
