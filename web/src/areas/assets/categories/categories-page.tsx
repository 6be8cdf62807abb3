import { type AssetCategory, assetCategoryImport } from '@fairlead/contracts';
import { type Column, Muted } from '@fairlead/web-kit';
import { Tags } from 'lucide-react';
import type { ReactElement } from 'react';
import { MasterRegister } from '../../../shared/masters/master-register';
import { categoryKind } from './category-kind';

const columns: Column<AssetCategory>[] = [
  {
    header: 'Required certificates',
    cell: ({ requiredCertificates }) => requiredCertificates.join(', ') || <Muted>None</Muted>,
  },
];

export function CategoriesPage(): ReactElement {
  return (
    <MasterRegister
      kind={categoryKind}
      importKind={assetCategoryImport}
      title="Asset categories"
      icon={Tags}
      introduction="A category groups like assets, such as lifting gear, and says which certificates each must hold."
      columns={columns}
    />
  );
}
