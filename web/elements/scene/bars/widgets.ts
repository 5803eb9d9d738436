import { html, nothing, type TemplateResult } from "lit";
import type { IconNode } from "lucide";
import { icon } from "../../icon.js";
import { COMMANDS, type CommandName, perform } from "../commands.js";
import type { Word } from "../english.js";
import type { Playground } from "../playground.js";

export interface ButtonState {
  word: Word;
  icon: IconNode;
  key?: string;
  isOn?: boolean;
  isDisabled?: boolean;
  /** It is left out where room is short. */
  isSpare?: boolean;
  /** What comes next is done in the picture, so the focus goes there. */
  leavesFocus?: boolean;
  /** Shown in the icon's place. */
  text?: string;
  /** Its name is written under the icon. */
  isCaptioned?: boolean;
  run(playground: Playground): void;
}

export function keyName(key: string): string {
  return key === " " ? "Space" : key;
}

/** A disabled button keeps the focus, which the last undo would otherwise throw away. */
export function iconButton(playground: Playground, state: ButtonState): TemplateResult {
  const { word, key, isOn, isDisabled, isSpare, leavesFocus } = state;
  const name = playground.options.say(word);
  const press = ({ detail: clicks }: MouseEvent): void => {
    // After a pointer's click, Space should play rather than press the button again.
    if (clicks > 0 || leavesFocus) playground.focus(clicks === 0);
    perform(playground, state.run);
  };
  return html`<button part="button ${word}" title=${key ? `${name} (${keyName(key)})` : name}
    aria-label=${name} aria-pressed=${isOn ?? nothing} aria-disabled=${isDisabled || nothing}
    class=${isSpare ? "spare" : nothing} @click=${press}>${state.text ?? icon(state.icon)}${state.isCaptioned ? name : nothing}</button>`;
}

/** Nothing, unless the reader has the command. */
export function button(
  playground: Playground,
  word: CommandName,
  state?: Partial<ButtonState>,
): TemplateResult | undefined {
  const command = COMMANDS[word];
  if (!playground.allows(command.control)) return undefined;
  return iconButton(playground, { word, ...command, ...state });
}

/** Nothing, if it would be empty. */
export function bar(name: string, label: string | undefined, items: unknown[]): unknown {
  if (!items.some(Boolean)) return undefined;
  return html`<div class="bar ${name}" part="bar ${name}" role="group"
    aria-label=${label ?? nothing}>${items}</div>`;
}

export function toggle(
  playground: Playground,
  word: Word,
  isOn: boolean,
  flip: () => void,
): unknown {
  return html`<button class="toggle" part="button ${word}" role="switch" aria-checked=${isOn}
    @click=${() => playground.attempt(flip)}>${playground.options.say(word)}</button>`;
}
