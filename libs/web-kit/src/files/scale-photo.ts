const LONGEST_SIDE = 1600;
const QUALITY = 0.75;

/** A picture as a JPEG of a modest size, with none of the camera's notes. There is none of what can't be read as one. */
export async function redrawnPhoto(photo: File): Promise<File | undefined> {
  const picture = await createImageBitmap(photo).catch(() => undefined);
  if (!picture) return undefined;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const pen = canvas.getContext('2d');
  if (!pen) return undefined;

  // JPEG has no transparency, and would make it black.
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const scaled = await canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY });
  return new File([scaled], photo.name.replace(/(\.\w+)?$/, '.jpg'));
}

/** A phone's photo takes ten minutes over a ship's link, and this under one. What can't be made smaller stays as it is. */
export async function scaledPhoto(photo: File): Promise<File> {
  const redrawn = await redrawnPhoto(photo);
  return redrawn && redrawn.size < photo.size ? redrawn : photo;
}
