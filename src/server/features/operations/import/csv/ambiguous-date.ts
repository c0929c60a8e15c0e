import { t } from '#contract/messages.ts';
import { OperatorError } from '#server/platform/operator-error.ts';

/** Its message is the command's. A form with a field for the order has its own words for `example`. */
export class AmbiguousDate extends OperatorError {
  readonly example: string;

  constructor(path: string, either: string) {
    super(
      t(
        '{path}, {either} is ambiguous, since the day or the month may come first. Give the date order (--date-order dmy or mdy), or write dates as 2024-12-31.',
        { path, either },
      ),
    );
    this.example = `${path}, ${either}`;
  }
}
