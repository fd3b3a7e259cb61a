// What a device keeps across reloads. A browser that blocks storage keeps it for the visit.

/** @type {Pick<Storage, "getItem" | "setItem">} */
let storage;
try {
  storage = localStorage;
  storage.setItem("wuermeln", "");
} catch {
  const kept = new Map();
  storage = { getItem: (name) => kept.get(name), setItem: (name, text) => kept.set(name, text) };
}

/** @param {string} name */
export const recall = (name) => storage.getItem(`wuermeln.${name}`) ?? "";

/** @param {string} name @param {string} text */
export const remember = (name, text) => storage.setItem(`wuermeln.${name}`, text);
