type Numbers = readonly number[] | string | null;

/** Each attribute has a property. Setting one sets the attribute, and `null` removes it. */
export interface CaromFigureElement extends HTMLElement {
  /** A copy of the numbers that it shows, unrounded. One that does not exist is left out. */
  readonly values: Record<string, number | number[]>;
  kind: string | null;
  controls: string | null;
  hide: string | null;
  yAxis: string | null;
  theme: string | null;
  paused: boolean;

  get incident(): string | null;
  set incident(incident: Numbers);
  get normal(): string | null;
  set normal(normal: Numbers);
  get from(): string | null;
  set from(from: Numbers);
  get to(): string | null;
  set to(to: Numbers);
  get point(): string | null;
  set point(point: Numbers);
  get direction(): string | null;
  set direction(direction: Numbers);
  get restitution(): string | null;
  set restitution(restitution: number | string | null);
  get stage(): string | null;
  set stage(stage: number | string | null);
  get radius(): string | null;
  set radius(radius: number | string | null);
  get turn(): string | null;
  set turn(turn: number | string | null);
  get tilt(): string | null;
  set tilt(tilt: number | string | null);
  get drop(): string | null;
  set drop(drop: number | string | null);
  get rate(): string | null;
  set rate(rate: number | string | null);
  get symbols(): string | null;
  set symbols(symbols: Record<string, string> | string | null);
  get words(): string | null;
  set words(words: Record<string, string> | string | null);
}

declare global {
  interface HTMLElementTagNameMap {
    "carom-figure": CaromFigureElement;
  }
}
