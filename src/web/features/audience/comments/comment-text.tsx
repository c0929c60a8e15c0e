import type { ReactNode } from 'react';
import { paragraphsIn } from '#contract/plain-text.ts';

/** Punctuation at its end belongs to the sentence. No unseen character may disguise where it leads. */
const webAddress = /(https?:\/\/[^\s<>"\p{Cf}]*[^\s<>"\p{Cf}.,;:!?'’”)\]])/iu;

/** Plain text, in which a web address is a link that the paper does not vouch for. */
export function CommentText({ text }: { text: string }): ReactNode {
  return (
    <div className="teaser mt-1 space-y-2 overflow-hidden text-lg wrap-anywhere text-ink">
      {paragraphsIn(text).map((line, place) => (
        <p key={place} dir="auto">
          {line.split(webAddress).map((piece, index) =>
            index % 2 === 0 ? (
              piece
            ) : (
              <a
                key={index}
                href={piece}
                rel="ugc nofollow noopener"
                dir="ltr"
                className="text-accent underline"
              >
                {piece}
              </a>
            ),
          )}
        </p>
      ))}
    </div>
  );
}
