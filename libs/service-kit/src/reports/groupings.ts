import type { Grouping } from './break-down';

/** For facts with a `division_id`, in a service that copies the divisions' names. */
export const byDivision: Grouping<'divisionId'> = {
  key: 'division_id',
  name: 'min((SELECT name FROM copied_names WHERE id = division_id))',
  none: 'No division',
  filter: 'divisionId',
};

/** For facts with a `vendor_id` and a `vendor_name`. */
export const byVendor: Grouping<'vendorId'> = { key: 'vendor_id', name: 'min(vendor_name)', filter: 'vendorId' };

/** For facts with an `vessel_asset_id` and a `vessel_name`. */
export const byVessel: Grouping<'vesselAssetId'> = {
  key: 'vessel_asset_id',
  name: 'min(vessel_name)',
  none: 'No vessel',
  filter: 'vesselAssetId',
};

/** For facts with an item's `category`. Case makes no difference, and the word "none" is as good as no category. */
export const byCategory: Grouping<'category'> = {
  key: "nullif(lower(category), 'none')",
  name: 'min(category)',
  none: 'No category',
  filter: 'category',
};

/** For a column that holds a word such as `hull-and-machinery`. */
export function byWord<Filter extends string>(column: string, filter: Filter, none?: string): Grouping<Filter> {
  const words = `replace(min(${column}), '-', ' ')`;
  return { key: column, name: `upper(left(${words}, 1)) || substr(${words}, 2)`, none, filter };
}
