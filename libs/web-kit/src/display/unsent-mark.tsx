import { Badge } from '@chakra-ui/react';
import { CloudUpload } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIsUnsent } from '../api/device';

/** Shows beside a record that holds something which shore has not got yet. */
export function UnsentMark({ of }: { of: string | string[] }): ReactNode {
  return (
    useIsUnsent(...[of].flat()) && (
      <Badge colorPalette="orange" variant="outline" verticalAlign="middle" ms="1">
        <CloudUpload size={12} /> Not sent
      </Badge>
    )
  );
}
