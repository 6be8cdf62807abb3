import { type EquipmentModelRow, equipmentModels } from '@fairlead/contracts';
import { FieldRow, TextField, textsOf } from '@fairlead/web-kit';
import type { MasterKind } from '../../../shared/masters/master-form';

export const MODELS_PATH = '/dashboard/assets/models';

export const modelKind: MasterKind<EquipmentModelRow> = {
  noun: 'model',
  operations: equipmentModels,
  write: 'asset.write',
  valuesOf: (model) => textsOf(model, ['maker', 'type']),
  fields: (
    <FieldRow>
      <TextField name="maker" label="Maker" />
      <TextField name="type" label="Type" />
    </FieldRow>
  ),
};
