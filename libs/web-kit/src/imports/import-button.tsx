import { Button } from '@chakra-ui/react';
import type { ImportKind, Permission } from '@fairlead/contracts';
import { Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMay } from '../api/profile';
import { ImportDialog } from './import-dialog';

/** Shown to those who may import the kind. `label` is for a page with more than one import. */
export function ImportButton({ kind, label = 'Import' }: { kind: ImportKind; label?: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  if (!useMay()(kind.upload.access as Permission)) return null;
  return (
    <>
      <Button variant="outline" onClick={() => setIsOpen(true)}>
        <Upload /> {label}
      </Button>
      {isOpen && <ImportDialog kind={kind} onClose={() => setIsOpen(false)} />}
    </>
  );
}
