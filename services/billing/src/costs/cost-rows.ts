import { type Caller, holds } from '@fairlead/contracts';
import { pageOfDocumentSql, type Select } from '@fairlead/service-kit';

/** Cost lines by document and day. A line and its correction are one row, and what was taken back whole is none. */
export function asCostRows(lines: Select, caller: Caller): Select {
  const place = 'document_id, date, kind, description, division_id, vessel_asset_id, asset_id, work_order_id, job_id';
  const columns = {
    id: 'CAST(md5(concat(min(id), vessel_asset_id)) AS uuid)',
    date: 'date',
    kind: 'kind',
    description: "coalesce(description, '')",
    documentNumber: 'min(document_number)',
    page: pageOfDocumentSql('min(document_key)'),
    vendorName: holds(caller, 'vendor.read') ? 'min(vendor_name)' : 'NULL',
    divisionName: '(SELECT name FROM copied_names WHERE id = division_id)',
    vesselName: 'min(vessel_name)',
    assetName: 'min(asset_name)',
    workOrderNumber: 'min(work_order_number)',
    jobNumber: 'min(job_number)',
    contractNumber: '(SELECT number FROM contracts WHERE id = fact.contract_id)',
    amount: 'sum(amount)',
  };
  return lines
    .clone()
    .select(Object.entries(columns).map(([field, sql]) => `${sql} AS "${field}"`))
    .groupBy(`${place}, contract_id`)
    .having('sum(amount) <> 0');
}
