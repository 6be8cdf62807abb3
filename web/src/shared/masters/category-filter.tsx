import { items } from '@fairlead/contracts';
import { type List, type Option, SelectFilter, useRead } from '@fairlead/web-kit';
import type { ReactNode } from 'react';

export function useCategoryOptions(): Option[] {
  return useRead(items.categories, {}).data?.items.map(({ name }) => ({ value: name, label: name })) ?? [];
}

export function CategoryFilter({ list }: { list: List }): ReactNode {
  const options = useCategoryOptions();
  return options.length > 0 && <SelectFilter list={list} name="category" noun="category" options={options} />;
}
