import {
  alarmRules,
  assetCategories,
  assets,
  bankAccounts,
  certificateTypes,
  chartAccounts,
  crew,
  customers,
  devices,
  disposalMethods,
  divisions,
  drillKinds,
  equipmentModels,
  formTemplates,
  items,
  type Operation,
  ranks,
  shipCertificateTypes,
  sites,
  tariffs,
  taxRates,
  units,
  vendors,
  vessels,
  warehouses,
} from '@fairlead/contracts';
import type { BulkField, BulkWork, ListOperation } from '@fairlead/web-kit';
import { changeOfField, picked, typed, verb } from './action-parts';

type MasterOperations = Record<'update' | 'deactivate' | 'activate', Operation> & { list: ListOperation };

function master({ list, update, deactivate, activate }: MasterOperations, fields: BulkField[] = []): BulkWork {
  return {
    list,
    actions: [
      changeOfField(update, fields),
      verb('Deactivate', 'deactivated', deactivate, { consequence: 'They keep their history, and can be activated.' }),
      verb('Activate', 'activated', activate),
    ],
  };
}

const terms = [typed('paymentTermsDays', 'Payment terms in days', 'whole-number'), typed('currency', 'Currency')];

export const masterWork: BulkWork[] = [
  master(vendors, terms),
  master(customers, [...terms, typed('invoicedWeekly', 'Invoiced weekly', 'yes-no')]),
  master(items, [
    typed('category', 'Category'),
    picked('preferredVendorId'),
    typed('reorderLevel', 'Reorder level', 'decimal'),
    typed('leadDays', 'Lead days', 'whole-number'),
  ]),
  master(crew, [picked('rankId'), picked('divisionId')]),
  master(vessels, [typed('homePort', 'Home port'), typed('classSociety', 'Class society'), picked('divisionId')]),
  master(warehouses, [picked('siteId'), picked('divisionId')]),
  master(devices, [picked('divisionId')]),
  ...[sites, divisions, units, chartAccounts, bankAccounts, taxRates, tariffs, assetCategories, equipmentModels].map(
    (operations) => master(operations),
  ),
  ...[ranks, certificateTypes, shipCertificateTypes, drillKinds, formTemplates, disposalMethods].map((operations) =>
    master(operations),
  ),
  {
    list: assets.list,
    actions: [
      changeOfField(assets.update, [
        picked('categoryId'),
        picked('siteId'),
        picked('divisionId'),
        typed('make', 'Make'),
        typed('warrantyUntil', 'Warranty until', 'date'),
      ]),
    ],
  },
  { list: alarmRules.list, actions: [changeOfField(alarmRules.update, [typed('active', 'Active', 'yes-no')])] },
];
