import { RecordLink } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import type { Entry } from './moving-in';

export function KindTitle({ entry: { kind, list } }: { entry: Entry }): ReactNode {
  if (!list) return kind.title;
  return (
    <RecordLink quiet to={list}>
      {kind.title}
    </RecordLink>
  );
}
