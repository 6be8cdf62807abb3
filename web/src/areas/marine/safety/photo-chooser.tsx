import { Button, Span, Wrap } from '@chakra-ui/react';
import { type Operation, safetyReports, type Sent } from '@fairlead/contracts';
import { notifyOfFailure, notifyOfProblem, redrawnPhoto, uploadFile } from '@fairlead/web-kit';
import { nanoid } from '@reduxjs/toolkit';
import { Camera, X } from 'lucide-react';
import { type ReactElement, useRef } from 'react';

interface PhotoChooserProps {
  photos: File[];
  onChange: (photos: File[]) => void;
}

/** A photo is sent after its record, so one that can't be is refused while there is still time to take another. */
function picturesAmong(files: readonly File[]): File[] {
  const pictures = files.filter(({ type, size }) => type.startsWith('image/') && size > 0);
  for (const { name } of files.filter((file) => !pictures.includes(file)))
    notifyOfFailure(`${name} was not added`, 'It is empty, or is not a picture.');
  return pictures;
}

/** Photos for a record that is still to be made. They are sent once it is. */
export function PhotoChooser({ photos, onChange }: PhotoChooserProps): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <Wrap gap="2" align="center">
      <Button variant="outline" onClick={() => chooser.current?.click()}>
        <Camera /> Add photos
      </Button>
      <input
        ref={chooser}
        type="file"
        accept="image/*"
        aria-label="Photos"
        hidden
        multiple
        onChange={({ target }) => {
          onChange([...photos, ...picturesAmong([...(target.files ?? [])])]);
          target.value = '';
        }}
      />
      {photos.map((photo, at) => (
        <Button
          key={at}
          size="xs"
          variant="subtle"
          maxW="full"
          aria-label={`Remove ${photo.name}`}
          onClick={() => onChange(photos.toSpliced(at, 1))}
        >
          <Span truncate>{photo.name}</Span> <X />
        </Button>
      ))}
    </Wrap>
  );
}

/** The record is saved by now, so a photo that fails is only told of. */
export async function sendPhoto<Op extends Operation>(operation: Op, input: Sent<Op>, file: File): Promise<void> {
  const outcome = await uploadFile(operation, input, {
    file,
    idempotencyKey: nanoid(),
    onProgress: () => undefined,
    signal: new AbortController().signal,
  });
  if ('error' in outcome) notifyOfProblem(outcome.error, `${file.name} was not added`);
}

/** Drawn afresh, a photo no longer says which phone took it, or where. */
export async function sendReportPhotos(id: string, photos: readonly File[]): Promise<void> {
  for (const photo of photos) {
    const redrawn = await redrawnPhoto(photo);
    if (redrawn) await sendPhoto(safetyReports.addPhoto, { id }, redrawn);
    else notifyOfFailure(`${photo.name} was not added`, "It can't be read as a picture. Add it as a JPEG or a PNG.");
  }
}
