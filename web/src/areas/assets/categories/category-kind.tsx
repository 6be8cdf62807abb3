import { Textarea } from '@chakra-ui/react';
import { assetCategories, type AssetCategory } from '@fairlead/contracts';
import { Labelled } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import type { MasterKind } from '../../../shared/masters/master-form';

function RequiredTypes(): ReactElement {
  const hint = 'One type on each line, such as Load test. An asset without one shows it as missing.';
  return (
    <Labelled<string[]> name="requiredCertificates" label="Required certificates" hint={hint}>
      {({ value, onChange, ref }) => (
        <Textarea
          ref={ref}
          size="sm"
          rows={3}
          defaultValue={value.join('\n')}
          onChange={({ target }) => onChange(target.value.split('\n').filter((type) => type.trim()))}
        />
      )}
    </Labelled>
  );
}

export const categoryKind: MasterKind<AssetCategory> = {
  noun: 'category',
  plural: 'categories',
  operations: assetCategories,
  write: 'asset.write',
  valuesOf: (category) => ({ requiredCertificates: category?.requiredCertificates ?? [] }),
  fields: <RequiredTypes />,
};
