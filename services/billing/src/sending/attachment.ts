import type { Mail } from '@fairlead/service-kit';

export type Attachment = NonNullable<Mail['attachments']>[number];

export function attachment(filename: string, content: Buffer): Attachment {
  return { filename, content: content.toString('base64'), encoding: 'base64' };
}
