import { company } from '@fairlead/contracts';
import { useProfile, useRead } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Brand } from '../../shared/sign-in/brand';

export function CompanyBrand(): ReactElement {
  return <Brand name={useProfile().company.name} logo={useRead(company.logo, {}).data?.logo} />;
}
