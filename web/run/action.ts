// What the log holds. A new kind of action is a function that returns one, beside the tool that
// needs it: the log, rewinding and undo know only this interface.
import { type Body, withFields } from "../scene/drawing.js";
import { changedKeys, type WorldSync } from "./world-sync.js";

/** A change to one body of the drawing. With no `before` the body is new, and with no `after` it is removed. */
export interface Edit {
  key: number;
  before?: Body;
  after?: Body;
}

/** Something that the reader does at a moment of the run. */
export interface Action {
  /**
   * Called at that moment, and whenever time passes it again. The run may have gone another way by
   * then, so it finds bodies by their keys or their places, and never keeps an id.
   */
  perform(sync: WorldSync): void;
  /** What it does to the drawing. After a rewind, the world goes without this until its moment. */
  edit?: Edit;
}

/** The body with the change from one version to another, and with any other changes that it has. */
export function withChange(body: Body | undefined, from?: Body, to?: Body): Body | undefined {
  if (!from || !to || body === from) return to;
  const keys = changedKeys(from.fields, to.fields);
  const changes = Object.fromEntries(keys.map((key) => [key, Reflect.get(to.fields, key)]));
  return body && withFields(body, changes);
}

/** Adds, moves or removes a body at once. */
export function editing(edit: Edit): Action {
  return {
    edit,
    perform(sync) {
      const body = withChange(sync.get(edit.key)?.body, edit.before, edit.after);
      if (body) sync.put(body);
      else sync.remove(edit.key);
    },
  };
}
