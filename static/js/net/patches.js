// Applies the patches that referee/live/patches.py makes and describes.

/** Leaves the old value as it is.
 * @param {any} old @param {any} patch
 * @returns {any} */
export function patched(old, patch) {
  if (patch === null || typeof patch !== "object") return patch;
  if (Array.isArray(patch)) return patch[0];
  const edits = Object.entries(patch);
  if (Array.isArray(old)) {
    const changed = edits.map(([index, edit]) => [index, patched(old[Number(index)], edit)]);
    return Object.assign([...old], Object.fromEntries(changed));
  }
  const before = new Map(Object.entries(old));
  const after = new Map(before);
  for (const [key, edit] of edits) {
    if (Array.isArray(edit) && !edit.length) after.delete(key);
    else if (before.has(key)) after.set(key, patched(old[key], edit));
  }
  const entries = [...after];
  for (const [key, edit] of edits.filter(([key]) => !before.has(key))) {
    const index = (Array.isArray(edit) ? edit[1] : undefined) ?? entries.length;
    entries.splice(index, 0, [key, patched(undefined, edit)]);
  }
  return Object.fromEntries(entries);
}
