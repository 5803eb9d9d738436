import { html, nothing, type TemplateResult } from "lit";
import type { IconNode } from "lucide";
import { icon } from "../../icon.js";
import type { CommandName, Commands } from "../commands.js";
import type { Word } from "../english.js";
import type { Ui } from "../ui.js";

export interface ButtonState {
  word: Word;
  icon: IconNode;
  key?: string;
  isOn?: boolean;
  isDisabled?: boolean;
  /** The button is left out where room is short. */
  isSpare?: boolean;
  /** What comes next is done in the picture, so the focus goes there. */
  leavesFocus?: boolean;
  /** Text to show in the icon's place. */
  text?: string;
  /** The button's name is written under the icon. */
  isCaptioned?: boolean;
  run(): void;
}

export function keyName(key: string): string {
  return key === " " ? "Space" : key;
}

/** A disabled button keeps the focus, which the last undo would otherwise throw away. */
export function iconButton(ui: Ui, state: ButtonState): TemplateResult {
  const { word, key, isOn, isDisabled, isSpare, leavesFocus } = state;
  const name = ui.say(word);
  const press = ({ detail: clicks }: MouseEvent): void => {
    // After a pointer's click, Space should play rather than press the button again.
    if (clicks > 0 || leavesFocus) ui.focus(clicks === 0);
    ui.perform(state.run);
  };
  return html`<button part="button ${word}" title=${key ? `${name} (${keyName(key)})` : name}
    aria-label=${name} aria-pressed=${isOn ?? nothing} aria-disabled=${isDisabled || nothing}
    class=${isSpare ? "spare" : nothing} @click=${press}>${state.text ?? icon(state.icon)}${state.isCaptioned ? name : nothing}</button>`;
}

/** A command's button, if the reader has the command. */
export function button(
  { ui, commands }: { ui: Ui; commands: Commands },
  word: CommandName,
  state?: Partial<ButtonState>,
): TemplateResult | undefined {
  const command = commands[word];
  return ui.allows(...command.controls)
    ? iconButton(ui, { word, ...command, ...state })
    : undefined;
}

/** A toolbar, unless it would be empty. */
export function bar(name: string, label: string | undefined, items: unknown[]): unknown {
  if (!items.some(Boolean)) return undefined;
  return html`<div class="bar ${name}" part="bar ${name}" role="group"
    aria-label=${label ?? nothing}>${items}</div>`;
}

export function toggle(ui: Ui, word: Word, isOn: boolean, flip: () => void): unknown {
  return html`<button class="toggle" part="button ${word}" role="switch" aria-checked=${isOn}
    @click=${() => ui.attempt(flip)}>${ui.say(word)}</button>`;
}
