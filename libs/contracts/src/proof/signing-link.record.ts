import { recordType } from '../platform/record-type';
import { pageOfSignedWork } from './sign-off.record';

export const signingLink = recordType({
  name: 'signing-link',
  label: 'Link to sign',
  service: 'marine',
  page: pageOfSignedWork,
  permission: 'sign-off.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['revoked', 'recorded-a-visit'],
  tags: ['SigningLink'],
});
