import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { t } from '#contract/messages.ts';
import { quietApi } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { optionalPicture, storePicture } from '#web/features/base/pictures/chosen-picture.ts';
import { keepTrying } from '#web/features/base/pictures/keep-trying.ts';
import { Button } from '#web/ui/button.tsx';
import { failureMessage } from '#web/ui/failure-message.ts';
import { Notice } from '#web/ui/notice.tsx';
import { choosePictures } from './choose-pictures.ts';
import { useCountAsUnsent } from './unsent-pictures.ts';
import { heldFile, holdFile } from './waiting-files.ts';

interface PictureUploadProps {
  fileKey: string;
  onChoose: (fileKey: string) => void;
  onStored: (address: string) => void;
}

interface Failure {
  message: string;
  /** The file itself was refused, so sending it again cannot help. */
  isFinal: boolean;
}

/** Holds a picture's place in the text while it uploads, and while its file is missing. */
export function PictureUpload({ fileKey, onChoose, onStored }: PictureUploadProps): ReactNode {
  const file = heldFile(fileKey);
  const [failure, setFailure] = useState<Failure>();
  const isRefused = failure?.isFinal;
  const finish = useEffectEvent(onStored);
  useCountAsUnsent(file !== undefined);

  useEffect(() => {
    if (!file || isRefused) return undefined;
    return keepTrying(() => void upload(file).then(finish, (error: unknown) => setFailure(failureOf(error))));
  }, [file, isRefused]);

  if (file && !failure)
    return <Notice className="min-h-32">{t('Uploading {file}…', { file: file.name })}</Notice>;

  const actions = (
    <div className="flex gap-2">
      {file && (
        <Button variant="secondary" size="small" onClick={() => onChoose(holdFile(file))}>
          {t('Try again')}
        </Button>
      )}
      <Button
        variant="secondary"
        size="small"
        onClick={() => choosePictures(([chosen]) => chosen && onChoose(holdFile(chosen)))}
      >
        {t('Choose a file')}
      </Button>
    </div>
  );
  return file ? (
    <Notice kind="error" title={t('{file} was not uploaded.', { file: file.name })} action={actions}>
      {failure?.message} {!isRefused && t('Keep this page open, and it is tried again by itself.')}
    </Notice>
  ) : (
    <Notice kind="pending" action={actions}>
      {t('A picture stood here, but its file did not arrive.')}
    </Notice>
  );
}

async function upload(file: File): Promise<string> {
  const refusal = optionalPicture.safeParse(file).error?.issues[0];
  if (refusal) throw new Error(refusal.message);
  return (await storePicture(file, 'image', quietApi)).address;
}

function failureOf(error: unknown): Failure {
  const mayPass = error instanceof ApiError && error.errors.image === undefined;
  return { message: failureMessage(error), isFinal: !mayPass };
}
