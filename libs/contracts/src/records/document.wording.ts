import type { FieldWording } from '../platform/field-wording';

export const documentFields: FieldWording = {
  of: ['document'],
  fields: { size: (bytes: number) => `${bytes.toLocaleString('en')} bytes` },
};
