import type { DocumentFile } from '@fairlead/contracts';

/** The only types that are sent as what they are. None can hold a script that a page would run, as HTML and SVG can. */
const SAFE_TYPES = new Map([
  ['.pdf', 'application/pdf'],
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
  ['.avif', 'image/avif'],
]);

export function safeTypeOf(fileName: string): string | undefined {
  return SAFE_TYPES.get(fileName.slice(fileName.lastIndexOf('.')).toLowerCase());
}

export function previewOf(fileName: string): DocumentFile['preview'] {
  const type = safeTypeOf(fileName);
  if (!type) return null;
  return type.startsWith('image/') ? 'image' : 'pdf';
}
