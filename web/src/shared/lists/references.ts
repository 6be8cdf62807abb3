import {
  assetCategories,
  assets,
  chartAccounts,
  contracts,
  crew,
  customers,
  devices,
  divisions,
  equipmentModels,
  items,
  jobs,
  type Operation,
  projects,
  ranks,
  sites,
  users,
  vendors,
  vessels,
  warehouses,
  workOrders,
} from '@fairlead/contracts';
import type { Choice, ListOperation, Reference } from '@fairlead/web-kit';

type Named = { id: string } & Partial<Record<'name' | 'title' | 'code' | 'number', string>>;

function toChoice({ id, name, title, code, number }: Named): Choice {
  return { id, label: name ?? title ?? '', detail: code ?? number };
}

function reference(label: string, list: ListOperation, get?: Operation, filters?: Record<string, unknown>): Reference {
  return { label, source: { list, filters, toChoice }, get };
}

/** What each filter that takes an id points at. A filter has the same name on every list. */
export const references = {
  aboardId: reference('Vessel', assets.list, assets.get, { kind: 'vessel' }),
  accountId: reference('Account', chartAccounts.list, chartAccounts.get),
  assetId: reference('Asset', assets.list, assets.get),
  assigneeId: reference('Assigned to', assets.people, undefined, { maintainers: true }),
  categoryId: reference('Category', assetCategories.list, assetCategories.get),
  contractId: reference('Contract', contracts.list, contracts.get),
  crewId: reference('Crew member', crew.list, crew.get),
  customerId: reference('Customer', customers.list, customers.get),
  deviceId: reference('Device', devices.list, devices.get),
  divisionId: reference('Division', divisions.list, divisions.get),
  itemId: reference('Item', items.list, items.get),
  jobId: reference('Job', jobs.list, jobs.get),
  modelId: reference('Model', equipmentModels.list, equipmentModels.get),
  ownerId: reference('Owner', assets.people),
  preferredVendorId: reference('Preferred vendor', vendors.list, vendors.get),
  projectId: reference('Project', projects.list, projects.get),
  rankId: reference('Rank', ranks.list, ranks.get),
  siteId: reference('Site', sites.list, sites.get),
  userId: reference('Person', users.list, users.get),
  vendorId: reference('Vendor', vendors.list, vendors.get),
  vesselAssetId: reference('Vessel', assets.list, assets.get, { kind: 'vessel' }),
  vesselId: reference('Vessel', vessels.list, vessels.get),
  warehouseId: reference('Warehouse', warehouses.list, warehouses.get),
  withinId: reference('Asset, with its parts', assets.list, assets.get),
  workOrderId: reference('Work order', workOrders.list, workOrders.get),
};
