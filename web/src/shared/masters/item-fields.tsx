import { Button, Grid, IconButton, Stack, Text } from '@chakra-ui/react';
import { type Item, items, type Unit, vendors } from '@fairlead/contracts';
import {
  type Choice,
  choiceOf,
  DecimalField,
  FieldRow,
  optionsOf,
  PickerField,
  type PickerSource,
  SelectField,
  TextField,
  useRead,
} from '@fairlead/web-kit';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { MasterField } from './master-field';
import type { MasterKind } from './master-form';

export const kindWords: Record<Item['kind'], string> = { stock: 'Stock item', service: 'Service' };

export const trackingWords: Record<Item['tracking'], string> = {
  none: 'Not tracked',
  lot: 'By lot, with expiry',
  serial: 'By serial number',
};

export function itemValues(item?: Item): object {
  const unit = (id: string): Choice => ({
    id,
    label: item?.units.find(({ unitId }) => unitId === id)?.unitCode ?? 'A deactivated unit',
  });
  return {
    kind: item?.kind ?? 'stock',
    category: item?.category ?? '',
    unitId: item ? unit(item.unitId) : null,
    tracking: item?.tracking ?? 'none',
    makerPartNumber: item?.makerPartNumber ?? '',
    barcode: item?.barcode ?? '',
    leadDays: String(item?.leadDays ?? ''),
    preferredVendorId: item?.preferredVendorId ? { id: item.preferredVendorId, label: item.preferredVendorName } : null,
    reorderLevel: item?.reorderLevel ?? '',
    receiptTolerance: item?.receiptTolerance ?? '',
    packs: item?.packs.map(({ unitId, quantity }) => ({ unitId: unit(unitId), quantity })) ?? [],
  };
}

/** A service has no stock to reorder, so its form hides the level. */
export function itemInput(values: Record<string, unknown>): object {
  return { ...values, reorderLevel: values.kind === 'stock' ? values.reorderLevel : '' };
}

const vendorSource: PickerSource = { list: vendors.list, filters: { active: true }, toChoice: choiceOf };

export function ItemFields({ unitKind }: { unitKind: MasterKind<Unit> }): ReactElement {
  const [kind, tracking] = useWatch({ name: ['kind', 'tracking'] }) as [Item['kind'], Item['tracking']];
  return (
    <>
      <FieldRow>
        <SelectField name="kind" label="Kind" options={optionsOf(kindWords)} />
        <CategoryField />
      </FieldRow>
      <FieldRow>
        <MasterField kind={unitKind} name="unitId" label="Unit" hint="Fixed once the item has moved." />
        {(kind === 'stock' || tracking !== 'none') && (
          <SelectField name="tracking" label="Tracking" hint="Fixed then too." options={optionsOf(trackingWords)} />
        )}
      </FieldRow>
      <FieldRow>
        <TextField name="makerPartNumber" label="Maker's part number" />
        <TextField name="barcode" label="Barcode" />
      </FieldRow>
      <FieldRow>
        <PickerField source={vendorSource} name="preferredVendorId" label="Preferred vendor" placeholder="None" />
        <DecimalField name="leadDays" label="Lead time in days" />
      </FieldRow>
      <FieldRow>
        {kind === 'stock' && (
          <DecimalField name="reorderLevel" label="Reorder level" hint="For warehouses with no minimum." />
        )}
        <DecimalField name="receiptTolerance" label="Over-receipt tolerance %" placeholder="The company's" />
      </FieldRow>
      <Packs unitKind={unitKind} />
    </>
  );
}

function CategoryField(): ReactElement {
  const { data } = useRead(items.categories, {});
  return <TextField name="category" label="Category" suggestions={data?.items.map(({ name }) => ({ value: name }))} />;
}

function Packs({ unitKind }: { unitKind: MasterKind<Unit> }): ReactElement {
  const { fields, append, remove } = useFieldArray({ name: 'packs' });
  return (
    <Stack gap="2" align="start">
      {fields.map(({ id }, index) => (
        <Grid key={id} w="full" templateColumns="minmax(0, 1fr) minmax(0, 1fr) 2rem" gap="4">
          <MasterField kind={unitKind} name={`packs.${index}.unitId`} label={`Pack ${index + 1}`} />
          <DecimalField name={`packs.${index}.quantity`} label="Holds, in stock units" />
          <IconButton aria-label={`Remove pack ${index + 1}`} variant="ghost" mt="6" onClick={() => remove(index)}>
            <X />
          </IconButton>
        </Grid>
      ))}
      <Button variant="outline" size="xs" onClick={() => append({ unitId: null, quantity: '' })}>
        <Plus /> Add a pack size
      </Button>
      <Text fontSize="xs" color="fg.muted">
        It can then be ordered by the pack: 4 packs of 10 are received as 40.
      </Text>
    </Stack>
  );
}
