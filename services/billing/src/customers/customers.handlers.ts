import { type Customer, customerImport, customers, type Input, type MasterReference } from '@fairlead/contracts';
import {
  assign,
  type BatchOf,
  type Call,
  Handles,
  type ImportCounts,
  importMasters,
  Imports,
  masterHandlers,
  saveMaster,
  select,
  showMaster,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { CustomerEntity } from './customer.entity';

type Customers = typeof customers;

export const customerRegister = masterHandlers(customers, CustomerEntity, { searched: ['record.tax_number'] });

async function saveAndShow(work: UnitOfWork, customer: CustomerEntity): Promise<Customer> {
  return showMaster(await saveMaster(work, customer), work.caller, 'customer.write');
}

@Controller()
export class CustomerHandlers {
  @Handles(customers.create)
  create(draft: Input<Customers['create']>, work: UnitOfWork): Promise<Customer> {
    return saveAndShow(work, assign(new CustomerEntity(), draft));
  }

  @Handles(customers.update)
  async update({ id, version, ...changes }: Input<Customers['update']>, work: UnitOfWork): Promise<Customer> {
    return saveAndShow(work, assign(await work.lock(CustomerEntity, { id, version }), changes));
  }

  @Handles(customers.lookUp)
  lookUp({ ids }: Input<Customers['lookUp']>, { db }: Call): Promise<MasterReference[]> {
    return select(db, CustomerEntity, { id: In(ids) }).getMany();
  }

  @Imports(customerImport)
  import(batch: BatchOf<typeof customerImport>, work: UnitOfWork): Promise<ImportCounts> {
    // A known customer keeps its code as it is spelt.
    return importMasters(batch, work, CustomerEntity, (customer, row) =>
      assign(customer, { ...row, code: customer.code }),
    );
  }
}
