import type { FieldWording } from '../platform/field-wording';
import { type Permission, permissions } from './permissions';

export const roleFields: FieldWording = {
  of: ['role'],
  fields: { permissions: (held: Permission[]) => held.map((each) => permissions[each]).join('; ') },
};
