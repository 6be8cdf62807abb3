import { type Asset, assets, type Site, sites, USUAL_SITE_RADIUS } from '@fairlead/contracts';
import {
  type Choice,
  DecimalField,
  type FieldProps,
  FieldRow,
  named,
  PickerField,
  type PickerSource,
  TextField,
  textsOf,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { MasterField } from '../masters/master-field';
import type { MasterKind } from '../masters/master-form';
import { divisionKind } from '../masters/master-kinds';

type PickerProps = FieldProps & { placeholder?: string };

export const siteKind: MasterKind<Site> = {
  noun: 'site',
  operations: sites,
  write: 'asset.write',
  valuesOf: (site) => ({
    ...textsOf(site, ['address', 'latitude', 'longitude', 'radiusMetres']),
    divisionId: named(site?.divisionId, site?.divisionName),
  }),
  fields: (
    <>
      <TextField name="address" label="Address" />
      <MasterField kind={divisionKind} name="divisionId" label="Division" placeholder="Shared by all divisions" />
      <FieldRow>
        <DecimalField signed name="latitude" label="Latitude" hint="In degrees. South is negative." />
        <DecimalField signed name="longitude" label="Longitude" hint="West is negative." />
      </FieldRow>
      <DecimalField
        name="radiusMetres"
        label="Radius in metres"
        placeholder={String(USUAL_SITE_RADIUS)}
        hint="A vessel within this is at the site, and her log is proposed from that."
      />
    </>
  ),
};

/** Sister vessels have parts of the same name, so a part is shown with the top of its tree. */
export function assetChoice({ id, code, name, ancestors }: Asset): Choice {
  return { id, label: name, detail: ancestors[0] ? `${code}, ${ancestors[0].name}` : code };
}

export const assetSource: PickerSource = { list: assets.list, filters: { active: true }, toChoice: assetChoice };

export function AssetField(props: PickerProps): ReactElement {
  return <PickerField {...props} source={assetSource} />;
}

export function SiteField(props: PickerProps): ReactElement {
  return <MasterField {...props} kind={siteKind} />;
}
