const LONGEST_SIDE = 1600;
const QUALITY = 0.75;

/** A phone's photo takes ten minutes over a ship's link, and this under one. What can't be read as a picture stays as it is. */
export async function scaledPhoto(photo: File): Promise<File> {
  const picture = await createImageBitmap(photo).catch(() => undefined);
  if (!picture) return photo;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const pen = canvas.getContext('2d');
  if (!pen) return photo;

  // JPEG has no transparency, and would make it black.
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const scaled = await canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY });
  return scaled.size < photo.size ? new File([scaled], photo.name.replace(/(\.\w+)?$/, '.jpg')) : photo;
}
