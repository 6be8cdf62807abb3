import { Stack, Text } from '@chakra-ui/react';
import { documents, type FilledForm } from '@fairlead/contracts';
import { lackOfPhotosInWords, photosLacking } from '@fairlead/rules';
import { Callout, useMay, useRead } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import { PhotoUpload } from '../../../../shared/records/photos';

export function MissingPhotos({ filled }: { filled: FilledForm }): ReactNode {
  const may = useMay();
  const wantsPhotos = may('document.read') && filled.status !== 'withdrawn' && photosLacking(filled, 0) > 0;
  const attached = useRead(
    documents.list,
    wantsPhotos ? { recordId: filled.id, category: 'photo', limit: 1 } : undefined,
  ).currentData;
  // A device keeps no photo once it is sent, so only shore can tell.
  const lacking = attached && !('isFromCopy' in attached) ? photosLacking(filled, attached.total) : 0;
  if (lacking === 0) return null;
  return (
    <Callout status="warning" title={lackOfPhotosInWords(lacking)}>
      <Stack gap="2">
        <Text>Photos from a vessel are sent last. If none is waiting in an outbox, add what is lacking.</Text>
        {may('document.write') && <PhotoUpload recordId={filled.id} />}
      </Stack>
    </Callout>
  );
}
