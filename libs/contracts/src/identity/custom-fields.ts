import { z } from 'zod';
import { CustomFieldDefinition, CustomFieldType, CustomisableType } from '../platform/custom-values';
import { atVersion, byId, flag, missingOr, recordFields, text } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';

export const MAX_CUSTOM_FIELDS = 30;
const MAX_CHOICES = 100;

export const CustomField = CustomFieldDefinition.extend({ ...recordFields, onCalendar: z.boolean() });
export type CustomField = z.infer<typeof CustomField>;

const key = z
  .string(missingOr('Must be text'))
  .regex(/^[a-z][\w-]{0,39}$/i, 'Begin with a letter, and use at most 40 letters, digits, hyphens and underscores')
  .refine((word) => word !== 'id' && word !== 'prototype' && !(word in Object.prototype), 'This word is reserved');

const changeable = z.object({
  label: text(60).regex(/[\p{L}\p{N}]/u, 'Required'),
  choices: z.array(text(60).min(1, 'Required')).max(MAX_CHOICES, `At most ${MAX_CHOICES} choices`).optional(),
  onCalendar: z.boolean().optional().describe('Puts the values of a date on the expiry calendar'),
});

const reading = { access: 'custom-field.read', shows: ['CustomField'] } as const;
// The fields come with each caller, whom the gateway resolves afresh when Access is touched.
const writing = {
  access: 'custom-field.write',
  closedTo: 'those-limited',
  output: CustomField,
  touches: ['CustomField', 'Access'],
} as const;

export const customFields = {
  list: query({
    ...reading,
    summary: 'List custom fields',
    path: '/custom-fields',
    subject: 'identity.custom-field.list',
    input: z.object({
      ...listFields(['recordType', 'label'], 'recordType'),
      recordType: CustomisableType.optional(),
      retired: flag.optional(),
    }),
    output: pageOf(CustomField),
  }),
  get: query({
    ...reading,
    summary: 'Get one custom field',
    path: '/custom-fields/:id',
    subject: 'identity.custom-field.get',
    input: byId,
    output: CustomField,
  }),
  create: command({
    ...writing,
    summary: 'Add a field to a type of record',
    path: '/custom-fields',
    subject: 'identity.custom-field.create',
    input: changeable.extend({
      recordType: CustomisableType,
      key: key.optional().describe('Its name in the API, which never changes. Made from the label when left out'),
      type: CustomFieldType,
    }),
    creates: true,
  }),
  update: command({
    ...writing,
    summary: "Change a custom field's label or choices, or whether it is on the calendar",
    method: 'PATCH',
    path: '/custom-fields/:id',
    subject: 'identity.custom-field.update',
    input: changeable.partial().extend(atVersion.shape),
  }),
  retire: command({
    ...writing,
    summary: 'Take a custom field off the forms. Its values are kept',
    path: '/custom-fields/:id/retire',
    subject: 'identity.custom-field.retire',
    input: atVersion,
  }),
  reinstate: command({
    ...writing,
    summary: 'Bring a retired custom field back, with its values',
    path: '/custom-fields/:id/reinstate',
    subject: 'identity.custom-field.reinstate',
    input: atVersion,
  }),
};
