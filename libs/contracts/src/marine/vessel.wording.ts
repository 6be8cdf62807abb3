import type { FieldWording } from '../platform/field-wording';
import type { Post } from './vessels';

function postsInWords(posts: Post[]): string {
  const lines = posts.map(({ count, rankName, certificateTypeName }) =>
    certificateTypeName ? `${count} × ${rankName} with ${certificateTypeName}` : `${count} × ${rankName}`,
  );
  return lines.join(', ');
}

export const vesselFields: FieldWording = { of: ['vessel'], fields: { posts: postsInWords } };
