import { type Asset, AssetKind, assets, AssetStatus, Criticality, pages } from '@fairlead/contracts';
import {
  type Choice,
  DateField,
  DecimalField,
  FieldRow,
  Form,
  FormButtons,
  named,
  NoteField,
  notify,
  SelectField,
  TextField,
  textsOf,
  TickField,
  useMay,
  useOperationForm,
  useWasRefused,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { AssetField, SiteField } from '../../../shared/assets/pickers';
import { MasterField } from '../../../shared/masters/master-field';
import { divisionKind } from '../../../shared/masters/master-kinds';
import { categoryKind } from '../categories/category-kind';
import { ApprovalReasonField, PersonField } from '../form-parts';
import { modelKind } from '../models/model-kind';

const TYPED = [
  'code',
  'name',
  'make',
  'model',
  'serial',
  'purchasedOn',
  'purchaseCost',
  'residualValue',
  'usefulLifeYears',
  'warrantyUntil',
  'note',
] as const;

interface AssetFormProps {
  asset?: Asset;
  /** For a new component. */
  parent?: Choice;
  onDone: (saved: Asset) => void;
}

/** A component has the site and the division of what it is part of. */
function SiteAndDivisionFields(): ReactNode {
  if (useWatch({ name: 'parentId' })) return null;
  return (
    <FieldRow>
      <SiteField name="siteId" label="Site" placeholder="None, as for a vessel" />
      <MasterField kind={divisionKind} name="divisionId" label="Division" placeholder="The site's" />
    </FieldRow>
  );
}

export function AssetForm({ asset, parent, onDone }: AssetFormProps): ReactElement {
  const form = useOperationForm({
    operation: asset ? assets.update : assets.create,
    posts: asset ? undefined : { page: pages.asset, change: assets.update },
    record: asset,
    values: {
      ...textsOf(asset, TYPED),
      kind: asset?.kind ?? (parent ? 'component' : 'system'),
      status: asset?.status ?? 'in-service',
      criticality: asset?.criticality ?? 'normal',
      parentId: parent ?? named(asset?.parentId, asset?.ancestors.at(-1)?.name),
      siteId: named(asset?.siteId, asset?.siteName),
      divisionId: named(asset?.divisionId, asset?.divisionName),
      categoryId: named(asset?.categoryId, asset?.categoryName),
      modelId: named(asset?.modelId, asset?.modelName),
      custodianId: named(asset?.custodian?.id, asset?.custodian?.name),
      reason: '',
      restsSchedules: false,
    },
    toInput: (values) => (values.parentId ? { ...values, siteId: null, divisionId: null } : values),
    onDone: (saved) => {
      const waiting = saved.pendingChange && `To ${saved.pendingChange.what} waits for someone else's approval.`;
      notify(`${saved.name} ${asset ? 'saved' : 'added'}`, waiting ?? undefined);
      onDone(saved);
    },
  });
  const seesValues = useMay()('asset-value.read');
  const moving = asset ? 'Choose another to move it. Its history, hours and schedules go with it.' : undefined;
  const findsNoMeter = useWasRefused(form, 'no-meter-there');

  return (
    <Form form={form}>
      <FieldRow>
        <TextField name="code" label="Code" autoFocus />
        <SelectField name="kind" label="Kind" options={wordOptions(AssetKind.options)} />
      </FieldRow>
      <TextField name="name" label="Name" />
      <AssetField name="parentId" label="Part of" placeholder="Nothing: it stands by itself" hint={moving} />
      {findsNoMeter && (
        <TickField
          name="restsSchedules"
          label="Move it all the same"
          hint="Its schedules keep their hours, and gain none until it follows a meter."
        />
      )}
      <SiteAndDivisionFields />
      <FieldRow>
        <SelectField name="status" label="Status" options={wordOptions(AssetStatus.exclude(['retired']).options)} />
        <SelectField name="criticality" label="Criticality" options={wordOptions(Criticality.options)} />
        <MasterField kind={categoryKind} name="categoryId" label="Category" />
        <PersonField name="custodianId" label="Custodian" />
        <MasterField kind={modelKind} name="modelId" label="Equipment model" />
        <TextField name="make" label="Make" />
        <TextField name="model" label="Model" />
        <TextField name="serial" label="Serial" />
        <TextField name="warrantyUntil" label="Warranty until" type="date" />
        <DateField name="purchasedOn" label="Purchased on" />
        {seesValues && <DecimalField name="purchaseCost" label="Purchase cost" />}
        <DecimalField name="usefulLifeYears" label="Useful life in years" />
        {seesValues && <DecimalField name="residualValue" label="Residual value" />}
      </FieldRow>
      <NoteField name="note" label="Note" />
      <ApprovalReasonField form={form} />
      <FormButtons submit={asset ? 'Save' : 'Add asset'} />
    </Form>
  );
}
