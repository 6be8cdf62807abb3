import { pages } from '@fairlead/contracts';
import type { Company } from '@fairlead/testing';

export async function accountPages(given: Company) {
  const user = await given.member('crewing');
  return [
    pages.user(user.id),
    pages.role('new'),
    pages.apiKey('new'),
    '/dashboard/profile',
    `${pages.imports}/history`,
    `${pages.imports}/files`,
  ];
}
