import { assets, sites } from '@fairlead/contracts';
import { choiceOf, FieldRow, PickerField, type PickerSource } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

const siteSource: PickerSource = { list: sites.list, filters: { active: true }, toChoice: choiceOf };
const assetSource: PickerSource = { list: assets.list, filters: { active: true }, toChoice: choiceOf };

export function WarehouseLocationFields(): ReactElement {
  return (
    <FieldRow>
      <PickerField name="siteId" label="At a site" source={siteSource} hint="For a store ashore." />
      <PickerField name="assetId" label="Or aboard" source={assetSource} hint="Its issues are booked to this asset." />
    </FieldRow>
  );
}
