/** A refusal. The call that threw it changed nothing. */
export class CaromError extends Error {
  override readonly name = "CaromError";
  /** A stable name for the kind of fault, such as "bad-radius". */
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}
