import { Badge } from '@chakra-ui/react';
import { CloudAlert, CloudUpload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useIsStuck, useIsUnsent } from '../api/device';

interface UnsentMarkProps {
  of: string | string[];
  /** It leads to the outbox. Leave this out inside another link. */
  isLink?: boolean;
}

/** Shows beside a record that holds something which shore has not got yet, or lacks something that shore refused. */
export function UnsentMark({ of, isLink = false }: UnsentMarkProps): ReactNode {
  const keys = [of].flat();
  const [isUnsent, isStuck] = [useIsUnsent(...keys), useIsStuck(...keys)];
  if (!isUnsent && !isStuck) return null;
  const Icon = isStuck ? CloudAlert : CloudUpload;
  const words = (
    <>
      <Icon size={12} /> {isStuck ? 'Held in the outbox' : 'Not sent'}
    </>
  );
  return (
    <Badge asChild={isLink} colorPalette={isStuck ? 'red' : 'orange'} variant="outline" verticalAlign="middle" ms="1">
      {isLink ? <Link to="/dashboard/outbox">{words}</Link> : words}
    </Badge>
  );
}
